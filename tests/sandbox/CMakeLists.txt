corpuscle_tests(sandbox
  SOURCES
    edits_test.cpp
    history_test.cpp
    runner_test.cpp
    scene_edits_test.cpp
  LIBRARIES corpuscle_sandbox)
