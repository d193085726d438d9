corpuscle_tests(sandbox
  SOURCES
    editor_test.cpp
    edits_test.cpp
    history_test.cpp
    life_test.cpp
    replay_test.cpp
    runner_test.cpp
    scene_edits_test.cpp
    slider_scale_test.cpp
  LIBRARIES corpuscle_io corpuscle_sandbox)
