find_package(Threads REQUIRED)

corpuscle_library(sandbox
  census.cpp
  chronicle.cpp
  editor.cpp
  hand.cpp
  launch_path.cpp
  ledger.cpp
  lineage.cpp
  live_world.cpp
  matrix_tools.cpp
  rule_change.cpp
  runner.cpp
  sandbox.cpp
  scene_edits.cpp
  timeline.cpp)
target_link_libraries(corpuscle_sandbox PUBLIC corpuscle_sim PRIVATE fmt::fmt Threads::Threads)
