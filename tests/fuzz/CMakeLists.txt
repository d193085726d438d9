find_package(ZLIB REQUIRED)

# The ordinary tests link this too, so that it cannot go stale between runs of scripts/fuzz.
add_library(corpuscle_fuzzed_readers STATIC readers.cpp)
corpuscle_configure(corpuscle_fuzzed_readers)
target_include_directories(corpuscle_fuzzed_readers PUBLIC ${PROJECT_SOURCE_DIR}/tests)
target_link_libraries(corpuscle_fuzzed_readers PUBLIC corpuscle_edits corpuscle_formats ZLIB::ZLIB)

if(CMAKE_CXX_FLAGS MATCHES "fuzzer-no-link")
  # No reader takes a step, and the solvers' kernels take minutes to compile with sanitizers.
  file(GLOB kernels ${PROJECT_SOURCE_DIR}/src/step/forces/*.cpp)
  set_source_files_properties(${kernels} TARGET_DIRECTORY corpuscle_step
    PROPERTIES COMPILE_OPTIONS "-O0;-g0;-fno-sanitize=all")

  add_custom_target(fuzzers)
  foreach(reader scene snapshot creature picture share-line particles matrix hunar-model structures-settings preset
      life-app)
    add_executable(fuzz-${reader} fuzzer.cpp)
    target_compile_definitions(fuzz-${reader} PRIVATE CORPUSCLE_FUZZED_READER="${reader}")
    target_link_libraries(fuzz-${reader} PRIVATE corpuscle_fuzzed_readers)
    target_link_options(fuzz-${reader} PRIVATE -fsanitize=fuzzer)
    add_dependencies(fuzzers fuzz-${reader})
  endforeach()
endif()
