find_package(glm REQUIRED)
include(${PROJECT_SOURCE_DIR}/cmake/Glad.cmake)

corpuscle_library(render
  bloom.cpp
  crowd_light.cpp
  dot_batch.cpp
  dots.cpp
  gl.cpp
  program.cpp
  renderer.cpp
  target.cpp
  trails.cpp)
target_link_libraries(corpuscle_render PUBLIC corpuscle_sim glad::glad glm::glm)

file(GLOB shaders CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/shaders/*)
corpuscle_embed(corpuscle_render shaderFiles ${shaders})
