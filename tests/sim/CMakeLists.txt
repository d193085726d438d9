corpuscle_tests(sim
  SOURCES
    boundary_test.cpp
    creatures_test.cpp
    decay_test.cpp
    forces_test.cpp
    life_cycle_test.cpp
    motion_test.cpp
    recipes_test.cpp
    tree_test.cpp
  LIBRARIES corpuscle_sim corpuscle_simd)
