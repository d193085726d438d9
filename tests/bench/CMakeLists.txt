corpuscle_tests(bench
  SOURCES bench_test.cpp
  LIBRARIES corpuscle_bench corpuscle_simd)
