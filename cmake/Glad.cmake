# Gives glad::glad: a packaged build where there is one, or else the loader that glad's generator writes.
find_package(glad CONFIG QUIET)
if(NOT TARGET glad::glad)
  find_program(GLAD_GENERATOR glad REQUIRED)
  set(glad_dir ${CMAKE_CURRENT_BINARY_DIR}/glad)
  # --reproducible takes the specification that comes with the generator, so no network is needed.
  add_custom_command(OUTPUT ${glad_dir}/src/gl.c ${glad_dir}/include/glad/gl.h
    COMMAND ${GLAD_GENERATOR} --quiet --reproducible --api gl:core=3.3 --extensions= --out-path ${glad_dir} c
    VERBATIM)
  add_library(corpuscle_glad STATIC ${glad_dir}/src/gl.c)
  target_include_directories(corpuscle_glad SYSTEM PUBLIC ${glad_dir}/include)
  add_library(glad::glad ALIAS corpuscle_glad)
endif()
