cmake_minimum_required(VERSION 3.25)
project(Corpuscle VERSION 0.1.0 DESCRIPTION "A particle-life sandbox" LANGUAGES C CXX)

option(CORPUSCLE_WINDOW "Build the window, which needs GLFW, glad, GLM and Dear ImGui" ${PROJECT_IS_TOP_LEVEL})
option(CORPUSCLE_TESTS "Build the tests, which need Catch2" ${PROJECT_IS_TOP_LEVEL})
option(CORPUSCLE_THREADS "Spread the solvers' loops over cores with oneTBB" ON)
option(CORPUSCLE_WERROR "Treat warnings in the source as errors" OFF)

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

include(cmake/Embed.cmake)
include(cmake/Targets.cmake)

add_subdirectory(src/sim)
add_subdirectory(src/bench)
add_subdirectory(src/explore)
add_subdirectory(src/io)
add_subdirectory(src/cli)
add_subdirectory(src/sandbox)
add_subdirectory(src/store)

if(CORPUSCLE_WINDOW)
  add_subdirectory(src/render)
  add_subdirectory(src/app)
endif()

if(CORPUSCLE_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
