find_package(hwy REQUIRED)

# Highway compiles each of these once for every SIMD target, by including it again.
set(simd_sources
  forces/direct.cpp
  forces/flat_pass.cpp
  forces/force_curve.cpp
  forces/grid.cpp
  forces/tree.cpp
  motion.cpp)
set_source_files_properties(${simd_sources} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

corpuscle_library(sim
  ${simd_sources}
  boundary.cpp
  creatures.cpp
  decay.cpp
  flat_step.cpp
  forces/cell_grid.cpp
  forces/cell_tree.cpp
  forces/force_field.cpp
  forces/moments.cpp
  forces/pair_table.cpp
  framing.cpp
  life/body_plan.cpp
  life/dust.cpp
  life/fates.cpp
  life/feeding.cpp
  life/genome.cpp
  life/habitat.cpp
  life/life_cycle.cpp
  life/life_look.cpp
  life/life_totals.cpp
  palette.cpp
  parameters.cpp
  particles.cpp
  population.cpp
  random_table.cpp
  recipes.cpp
  rounding.cpp
  simulation.cpp
  spawn.cpp
  totals.cpp
  type_table.cpp
  validation.cpp
  workers.cpp)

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

target_link_libraries(corpuscle_sim PRIVATE corpuscle_simd fmt::fmt)
target_compile_definitions(corpuscle_sim PRIVATE CORPUSCLE_THREADS=$<BOOL:${CORPUSCLE_THREADS}>)
if(CORPUSCLE_THREADS)
  find_package(TBB REQUIRED)
  target_link_libraries(corpuscle_sim PRIVATE TBB::tbb)
endif()
