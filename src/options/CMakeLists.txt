find_package(CLI11 REQUIRED)

corpuscle_library(options
  arguments.cpp
  world_options.cpp)
target_link_libraries(corpuscle_options PUBLIC corpuscle_io CLI11::CLI11 PRIVATE fmt::fmt)
target_compile_definitions(corpuscle_options PRIVATE CORPUSCLE_VERSION="${PROJECT_VERSION}")
