corpuscle_library(bench
  cases.cpp
  force_error.cpp
  measure.cpp
  plain_loop.cpp
  simd_target.cpp)
set_source_files_properties(simd_target.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON) # Highway includes it again.
target_link_libraries(corpuscle_bench PUBLIC corpuscle_sim PRIVATE corpuscle_platform corpuscle_simd fmt::fmt)
