cmake_minimum_required(VERSION 3.25)
project(Corpuscle VERSION 1.0.0 DESCRIPTION "A particle-life sandbox" LANGUAGES CXX)

include(CMakeDependentOption)
option(CORPUSCLE_PROGRAMS "Build the programs as well as the library" ${PROJECT_IS_TOP_LEVEL})
cmake_dependent_option(CORPUSCLE_WINDOW "Build the window, which needs GLFW, glad, GLM and Dear ImGui" ON
  CORPUSCLE_PROGRAMS OFF)
option(CORPUSCLE_PYTHON "Build the Python module, which needs nanobind. pip sets it" OFF)
cmake_dependent_option(CORPUSCLE_FILES "Build Corpuscle::files, which opens, saves and paints" OFF
  "NOT CORPUSCLE_PROGRAMS;NOT CORPUSCLE_PYTHON" ON)
option(CORPUSCLE_INSTALL "Give rules to install and package what is built" ${PROJECT_IS_TOP_LEVEL})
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

if(EMSCRIPTEN)
  include(cmake/Web.cmake)
elseif(CORPUSCLE_WINDOW)
  enable_language(C) # For glad's loader.
endif()

find_package(fmt REQUIRED)
if(fmt_VERSION VERSION_GREATER_EQUAL 12)
  add_compile_definitions(FMT_DEPRECATED_HEAVY_CORE) # Keeps fmt::format in core.h, the lighter header in fmt 9.
endif()

add_subdirectory(src)
if(EMSCRIPTEN)
  return()
endif()

if(CORPUSCLE_INSTALL)
  add_subdirectory(packaging)
endif()

if(CORPUSCLE_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
