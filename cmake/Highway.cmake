# Gives corpuscle_simd: Highway, with the SIMD targets that the solvers are built for.
find_package(hwy REQUIRED)

# The kernels keep vectors in structs and arrays, which needs a width that is known when they are compiled.
add_library(corpuscle_simd INTERFACE)
target_link_libraries(corpuscle_simd INTERFACE hwy::hwy)
set(unused_targets HWY_SSSE3|HWY_SVE|HWY_SVE2|HWY_SVE_256|HWY_SVE2_128|HWY_RVV)
if(hwy_VERSION VERSION_GREATER 1.0.3)
  string(APPEND unused_targets "|(HWY_AVX3-1)") # The later kinds of AVX-512 add nothing for single precision.
endif()
target_compile_definitions(corpuscle_simd INTERFACE "HWY_DISABLED_TARGETS=(${unused_targets})")
if(CMAKE_SYSTEM_PROCESSOR MATCHES "^(aarch64|arm64)$")
  # Every such processor has NEON. Left to choose at run time, Highway would ask for AES as well, by a pragma that GCC
  # does not apply to the implicit constructors of our structs.
  target_compile_definitions(corpuscle_simd INTERFACE HWY_COMPILE_ONLY_STATIC TOOLCHAIN_MISS_SYS_AUXV_H)
endif()
