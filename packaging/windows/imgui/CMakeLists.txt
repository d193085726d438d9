# Dear ImGui has no build of its own. This makes the package imgui from the source in IMGUI_SOURCE.
cmake_minimum_required(VERSION 3.25)
project(imgui LANGUAGES CXX)
find_package(glfw3 REQUIRED)

file(GLOB parts ${IMGUI_SOURCE}/im*.* ${IMGUI_SOURCE}/misc/cpp/imgui_stdlib.*
  ${IMGUI_SOURCE}/backends/imgui_impl_glfw.* ${IMGUI_SOURCE}/backends/imgui_impl_opengl3*)
add_library(imgui STATIC ${parts})
target_include_directories(imgui PRIVATE ${IMGUI_SOURCE})
target_link_libraries(imgui PUBLIC glfw)

list(FILTER parts INCLUDE REGEX "\\.h$")
install(FILES ${parts} DESTINATION include/imgui)
install(TARGETS imgui EXPORT imgui INCLUDES DESTINATION include/imgui)
install(EXPORT imgui NAMESPACE imgui:: FILE imguiConfig.cmake DESTINATION lib/cmake/imgui)
