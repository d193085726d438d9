# One target for each folder, from the lowest up. docs/architecture.md gives their jobs.

if(EMSCRIPTEN) # src/web has its own compression, and the page fetches its thumbnails.
  set(native_only sharing/gallery_thumbnails.cpp sharing/compression.cpp)
endif()

# The library.
find_package(tomlplusplus REQUIRED)
include(${PROJECT_SOURCE_DIR}/cmake/Highway.cmake)

if(WIN32)
  corpuscle_folder(platform EXCEPT platform/posix.cpp LINKS winmm)
else()
  file(GLOB windows_only RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} platform/windows/*)
  corpuscle_folder(platform EXCEPT ${windows_only})
endif()
corpuscle_folder(model)
corpuscle_folder(text USES model)
corpuscle_folder(analysis USES model)
corpuscle_folder(recipes USES model)
corpuscle_folder(history USES analysis text)
corpuscle_folder(step USES history LINKS corpuscle_simd)
corpuscle_folder(scenes USES platform recipes text LINKS tomlplusplus::tomlplusplus)

find_path(UTFCPP_INCLUDE_DIR utf8.h REQUIRED)
target_include_directories(corpuscle_text SYSTEM PRIVATE ${UTFCPP_INCLUDE_DIR})
target_compile_definitions(corpuscle_step PRIVATE CORPUSCLE_THREADS=$<BOOL:${CORPUSCLE_THREADS}>)
if(CORPUSCLE_THREADS)
  find_package(TBB REQUIRED)
  target_link_libraries(corpuscle_step PRIVATE TBB::tbb)
endif()

add_library(corpuscle_library INTERFACE)
target_link_libraries(corpuscle_library INTERFACE corpuscle_scenes corpuscle_step)
add_library(Corpuscle::corpuscle ALIAS corpuscle_library)

get_directory_property(library_parts BUILDSYSTEM_TARGETS)
set(library_parts ${library_parts} PARENT_SCOPE)
corpuscle_allow_in_shared_library()

if(NOT CORPUSCLE_FILES)
  return()
endif()

# Its files, as far as the page shares them.
find_package(glm REQUIRED)
find_package(ZLIB REQUIRED)
corpuscle_folder(edits USES recipes step)
corpuscle_folder(sharing USES edits scenes LINKS ZLIB::ZLIB EXCEPT ${native_only})
corpuscle_folder(view USES step)

file(GLOB scenes CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/assets/scenes/*.toml)
corpuscle_embed(corpuscle_sharing galleryFiles ${scenes})

if(NOT EMSCRIPTEN)
  foreach(package nlohmann_json PkgConfig PNG)
    find_package(${package} REQUIRED)
  endforeach()
  pkg_check_modules(libzip REQUIRED IMPORTED_TARGET GLOBAL libzip) # Debian's CMake file for it is broken.
  corpuscle_folder(media USES platform text view LINKS glm::glm PNG::PNG)
  corpuscle_folder(formats USES media sharing
    LINKS nlohmann_json::nlohmann_json PkgConfig::libzip tomlplusplus::tomlplusplus ZLIB::ZLIB)
  add_library(Corpuscle::files ALIAS corpuscle_formats)

  file(GLOB thumbnails CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/assets/thumbnails/*.png)
  corpuscle_embed(corpuscle_sharing thumbnailFiles ${thumbnails})
  file(GLOB creatures CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/assets/creatures/*.creature)
  corpuscle_embed(corpuscle_sharing creatureFiles ${creatures})

  get_directory_property(files_parts BUILDSYSTEM_TARGETS)
  list(REMOVE_ITEM files_parts ${library_parts})
  set(files_parts ${files_parts} PARENT_SCOPE)
  corpuscle_allow_in_shared_library()
endif()

if(CORPUSCLE_PYTHON)
  add_subdirectory(python)
endif()
if(NOT CORPUSCLE_PROGRAMS)
  return()
endif()

# What the programs and the page share.
if(NOT EMSCRIPTEN)
  find_package(Threads REQUIRED)
  set(threads Threads::Threads)
endif()
corpuscle_folder(sandbox USES edits view LINKS ${threads})
corpuscle_folder(play USES sandbox sharing)
if(CORPUSCLE_WINDOW)
  include(${PROJECT_SOURCE_DIR}/cmake/Glad.cmake)
  corpuscle_folder(render USES platform view)
  target_link_libraries(corpuscle_render PUBLIC glad::glad glm::glm)
  file(GLOB shaders CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/shaders/*.*)
  corpuscle_embed(corpuscle_render shaderFiles ${shaders} ${CMAKE_CURRENT_SOURCE_DIR}/view/light.glsl)
endif()

if(EMSCRIPTEN)
  corpuscle_folder(web PROGRAM corpuscle_web USES play render LINKS corpuscle_simd embind)
  corpuscle_web_module(corpuscle_web)
  return()
endif()

# The programs.
foreach(package CLI11 Freetype)
  find_package(${package} REQUIRED)
endforeach()
corpuscle_folder(lettering USES platform text view LINKS Freetype::Freetype)
# Only the headers are needed, since the libraries are loaded when a user asks for the card.
find_path(EGL_INCLUDE_DIR EGL/eglext.h)
find_path(GL_CORE_INCLUDE_DIR GL/glcorearb.h)
if(CORPUSCLE_WINDOW)
  find_package(glfw3 3.3 REQUIRED GLOBAL)
endif()
if(WIN32 AND CORPUSCLE_WINDOW)
  corpuscle_folder(gpu USES platform step LINKS glfw glm::glm EXCEPT gpu/no_gpu.cpp gpu/egl_context.cpp)
  target_compile_definitions(corpuscle_gpu PRIVATE GLFW_INCLUDE_NONE)
elseif(EGL_INCLUDE_DIR AND GL_CORE_INCLUDE_DIR AND NOT WIN32)
  corpuscle_folder(gpu USES platform step LINKS ${CMAKE_DL_LIBS} glm::glm EXCEPT gpu/no_gpu.cpp gpu/windows_context.cpp)
  target_include_directories(corpuscle_gpu SYSTEM PRIVATE ${EGL_INCLUDE_DIR} ${GL_CORE_INCLUDE_DIR})
else()
  file(GLOB needs_driver RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} gpu/*_context.cpp gpu/gpu_*.cpp gpu/records.cpp)
  corpuscle_folder(gpu USES platform step EXCEPT ${needs_driver})
endif()
file(GLOB kernels CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/shaders/compute/*)
file(GLOB_RECURSE formulas CONFIGURE_DEPENDS gpu/*.glsl model/*.glsl step/*.glsl)
corpuscle_embed(corpuscle_gpu computeShaderFiles ${kernels} ${formulas})
corpuscle_folder(options USES formats gpu)
corpuscle_folder(explore USES platform recipes step LINKS Threads::Threads)
corpuscle_folder(bench USES platform recipes step text LINKS corpuscle_simd)
corpuscle_folder(cli PROGRAM corpuscle-cli USES bench explore lettering options LINKS tomlplusplus::tomlplusplus)
corpuscle_folder(store USES formats LINKS tomlplusplus::tomlplusplus)
corpuscle_folder(app USES bench explore gpu play store)

target_link_libraries(corpuscle_options PUBLIC CLI11::CLI11)
target_compile_definitions(corpuscle_options PRIVATE CORPUSCLE_VERSION="${PROJECT_VERSION}")

# conda-forge has no Inter, so Ubuntu stands in for it there.
set(font_places PATHS /usr/share/fonts ENV CONDA_PREFIX
  PATH_SUFFIXES opentype/inter truetype/inter inter rsms-inter-fonts fonts NO_CMAKE_FIND_ROOT_PATH)
find_file(REGULAR_FONT NAMES Inter-Regular.otf Inter-Regular.ttf Ubuntu-R.ttf ${font_places} REQUIRED)
find_file(BOLD_FONT NAMES Inter-SemiBold.otf Inter-SemiBold.ttf Ubuntu-M.ttf ${font_places} REQUIRED)
corpuscle_embed(corpuscle_lettering fontFiles ${REGULAR_FONT} ${BOLD_FONT})

if(CORPUSCLE_WINDOW)
  include(${PROJECT_SOURCE_DIR}/cmake/ImGui.cmake)
  corpuscle_folder(ui USES app lettering render)
  corpuscle_folder(window PROGRAM corpuscle USES options ui LINKS glfw)
  target_link_libraries(corpuscle_ui PUBLIC imgui::imgui)
  target_compile_definitions(corpuscle PRIVATE GLFW_INCLUDE_NONE)
  set_target_properties(corpuscle PROPERTIES WIN32_EXECUTABLE ON) # No console opens behind it.
endif()
