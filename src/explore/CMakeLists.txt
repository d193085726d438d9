find_package(Threads REQUIRED)

corpuscle_library(explore
  anatomy.cpp
  breeding.cpp
  discovery.cpp
  measures.cpp
  score.cpp
  surprise.cpp
  trial.cpp
  variety.cpp)
target_link_libraries(corpuscle_explore PUBLIC corpuscle_sim PRIVATE corpuscle_platform fmt::fmt Threads::Threads)
