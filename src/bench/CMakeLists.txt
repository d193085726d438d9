find_package(fmt REQUIRED)

corpuscle_library(bench
  cases.cpp
  force_error.cpp
  machine.cpp
  measure.cpp
  plain_loop.cpp)
target_link_libraries(corpuscle_bench PUBLIC corpuscle_sim PRIVATE corpuscle_platform corpuscle_simd fmt::fmt)
