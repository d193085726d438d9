find_package(CLI11 REQUIRED)
find_package(tomlplusplus REQUIRED)

# The arguments that both programs take.
corpuscle_library(world_options
  arguments.cpp
  world_options.cpp)
target_link_libraries(corpuscle_world_options PUBLIC corpuscle_io CLI11::CLI11 PRIVATE fmt::fmt)
target_compile_definitions(corpuscle_world_options PRIVATE CORPUSCLE_VERSION="${PROJECT_VERSION}")

add_executable(corpuscle-cli
  bench.cpp
  console.cpp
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
target_link_libraries(corpuscle-cli PRIVATE corpuscle_bench corpuscle_explore corpuscle_world_options fmt::fmt
  tomlplusplus::tomlplusplus)
