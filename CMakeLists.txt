cmake_minimum_required(VERSION 3.25)
project(Corpuscle VERSION 0.1.0 DESCRIPTION "A particle-life sandbox" LANGUAGES CXX)

include(CMakeDependentOption)
option(CORPUSCLE_PROGRAMS "Build the programs as well as the library" ${PROJECT_IS_TOP_LEVEL})
cmake_dependent_option(CORPUSCLE_WINDOW "Build the window, which needs GLFW, glad, GLM and Dear ImGui" ON
  CORPUSCLE_PROGRAMS OFF)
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
  include(cmake/WebLibraries.cmake)
  foreach(folder IN ITEMS sim io render web)
    add_subdirectory(src/${folder})
  endforeach()
  return()
endif()

find_package(fmt REQUIRED)
if(fmt_VERSION VERSION_GREATER_EQUAL 12)
  add_compile_definitions(FMT_DEPRECATED_HEAVY_CORE) # Keeps fmt::format in core.h, the lighter header in fmt 9.
endif()

add_subdirectory(src/platform)
add_subdirectory(src/sim)
add_subdirectory(src/io)

# The library can go into a shared one, such as a plug-in or a Python module.
foreach(part IN ITEMS platform scene_file scene_text sim)
  set_target_properties(corpuscle_${part} PROPERTIES POSITION_INDEPENDENT_CODE ON)
  target_compile_options(corpuscle_${part} PRIVATE $<$<CXX_COMPILER_ID:GNU>:-fno-semantic-interposition>)
endforeach()

if(CORPUSCLE_PROGRAMS)
  add_subdirectory(src/bench)
  add_subdirectory(src/explore)
  add_subdirectory(src/options)
  add_subdirectory(src/cli)
  add_subdirectory(src/sandbox)
  add_subdirectory(src/store)
endif()

if(CORPUSCLE_WINDOW)
  enable_language(C) # For glad's loader.
  add_subdirectory(src/render)
  add_subdirectory(src/app)
endif()

if(CORPUSCLE_INSTALL)
  add_subdirectory(packaging)
endif()

if(CORPUSCLE_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
