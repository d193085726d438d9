find_package(tomlplusplus REQUIRED)

add_executable(corpuscle-cli
  bench.cpp
  console.cpp
  creature_log.cpp
  forces.cpp
  keys.cpp
  main.cpp
  merge.cpp
  new.cpp
  run.cpp
  run_outputs.cpp
  search.cpp
  search/folder.cpp
  search/lettering.cpp
  search/plan.cpp
  search/rows.cpp
  search/sheet.cpp
  sweep.cpp)
corpuscle_configure(corpuscle-cli)
target_link_libraries(corpuscle-cli PRIVATE corpuscle_bench corpuscle_explore corpuscle_options fmt::fmt
  tomlplusplus::tomlplusplus)
