corpuscle_tests(explore
  SOURCES
    breeding_test.cpp
    discovery_test.cpp
    measures_test.cpp
    trial_test.cpp
  LIBRARIES corpuscle_explore)
