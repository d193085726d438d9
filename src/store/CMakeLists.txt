find_package(Threads REQUIRED)
find_package(tomlplusplus REQUIRED)

corpuscle_library(store
  autosave.cpp
  background.cpp
  favourites.cpp
  folders.cpp
  preferences.cpp)
target_link_libraries(corpuscle_store PUBLIC corpuscle_io PRIVATE fmt::fmt Threads::Threads tomlplusplus::tomlplusplus)
