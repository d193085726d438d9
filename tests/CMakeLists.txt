find_package(Catch2 REQUIRED)
find_package(fmt REQUIRED)

add_library(corpuscle_test_main STATIC support/main.cpp)
target_link_libraries(corpuscle_test_main PUBLIC Catch2::Catch2)
target_compile_features(corpuscle_test_main PUBLIC cxx_std_20)
target_compile_options(corpuscle_test_main PRIVATE $<$<CXX_COMPILER_ID:GNU,Clang,AppleClang>:-O0>)

# The tests of one folder of src/, as the program <name>_tests. Each Catch2 case is one CTest test.
include(Catch)
function(corpuscle_tests name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;LIBRARIES")
  add_executable(${name}_tests ${arg_SOURCES})
  target_compile_options(${name}_tests PRIVATE $<$<CXX_COMPILER_ID:GNU,Clang,AppleClang>:-O1>) # They build far faster.
  target_include_directories(${name}_tests PRIVATE ${PROJECT_SOURCE_DIR}/src ${PROJECT_SOURCE_DIR}/tests)
  target_compile_definitions(${name}_tests PRIVATE CORPUSCLE_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
  target_link_libraries(${name}_tests PRIVATE corpuscle_test_main fmt::fmt ${arg_LIBRARIES})
  set_target_properties(${name}_tests PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)
  catch_discover_tests(${name}_tests TEST_PREFIX "${name}: " PROPERTIES TIMEOUT 600)
endfunction()

add_subdirectory(sim)
add_subdirectory(bench)
add_subdirectory(fuzz)
add_subdirectory(io)
add_subdirectory(cli)
add_subdirectory(sandbox)
