find_package(Catch2 REQUIRED)

add_library(corpuscle_test_main STATIC support/main.cpp)
target_link_libraries(corpuscle_test_main PUBLIC Catch2::Catch2)
target_compile_features(corpuscle_test_main PUBLIC cxx_std_20)
target_compile_options(corpuscle_test_main PRIVATE $<$<CXX_COMPILER_ID:GNU,Clang,AppleClang>:-O0 -fno-sanitize=undefined>)

# Makes tests/<name> into the program <name>_tests, with these libraries. Each Catch2 case is one CTest test.
include(Catch)
function(corpuscle_tests name)
  file(GLOB sources CONFIGURE_DEPENDS ${name}/*_test.cpp)
  add_executable(${name}_tests ${sources})
  target_compile_options(${name}_tests PRIVATE $<$<CXX_COMPILER_ID:GNU,Clang,AppleClang>:-O1>) # They build far faster.
  target_include_directories(${name}_tests PRIVATE ${PROJECT_SOURCE_DIR}/src ${PROJECT_SOURCE_DIR}/tests)
  target_compile_definitions(${name}_tests PRIVATE CORPUSCLE_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
  target_link_libraries(${name}_tests PRIVATE corpuscle_test_main fmt::fmt ${ARGN})
  set_target_properties(${name}_tests PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)
  if(NOT name STREQUAL render)
    catch_discover_tests(${name}_tests TEST_PREFIX "${name}: " PROPERTIES TIMEOUT 600)
  endif()
endfunction()

# A test that needs a display gets one of its own.
function(display_test title)
  add_test(NAME ${title} COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/support/with_display.sh ${ARGN})
  # Mesa does not free all that it takes.
  set_tests_properties(${title} PROPERTIES
    TIMEOUT 600 RUN_SERIAL ON SKIP_RETURN_CODE 77 ENVIRONMENT ASAN_OPTIONS=detect_leaks=0)
endfunction()

corpuscle_tests(step corpuscle_library corpuscle_simd)
corpuscle_tests(analysis corpuscle_library)
corpuscle_tests(recipes corpuscle_library)
if(NOT CORPUSCLE_PROGRAMS)
  return()
endif()

add_subdirectory(fuzz)
if(CORPUSCLE_INSTALL)
  add_subdirectory(install)
endif()
foreach(name cli media platform scenes sharing)
  corpuscle_tests(${name} corpuscle_formats corpuscle_gallery)
endforeach()
corpuscle_tests(app corpuscle_app)
corpuscle_tests(bench corpuscle_bench corpuscle_simd)
corpuscle_tests(edits corpuscle_edits)
corpuscle_tests(explore corpuscle_explore)
corpuscle_tests(formats corpuscle_fuzzed_readers corpuscle_simd PkgConfig::libzip)
corpuscle_tests(gallery corpuscle_edits corpuscle_formats corpuscle_gallery)
corpuscle_tests(sandbox corpuscle_formats corpuscle_sandbox)
corpuscle_tests(store corpuscle_store)
corpuscle_tests(view corpuscle_view)
target_compile_definitions(cli_tests PRIVATE CORPUSCLE_CLI="$<TARGET_FILE:corpuscle-cli>")
add_dependencies(cli_tests corpuscle-cli)

if(CORPUSCLE_WINDOW)
  corpuscle_tests(ui corpuscle_ui)
  corpuscle_tests(render corpuscle_media corpuscle_recipes corpuscle_render glfw)
  target_compile_definitions(render_tests PRIVATE GLFW_INCLUDE_NONE)
  display_test("render: pictures have the right pixels" $<TARGET_FILE:render_tests>)
  display_test("window: the real one"
    ${CMAKE_CURRENT_SOURCE_DIR}/window/window_test.sh $<TARGET_FILE:corpuscle> $<TARGET_FILE:corpuscle-cli>)
endif()
