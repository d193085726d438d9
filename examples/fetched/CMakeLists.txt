cmake_minimum_required(VERSION 3.25)
project(Colony LANGUAGES CXX)

include(FetchContent)
FetchContent_Declare(Corpuscle GIT_REPOSITORY ${CORPUSCLE_URL} GIT_TAG main)
FetchContent_MakeAvailable(Corpuscle)

add_executable(colony ../colony.cpp)
target_link_libraries(colony PRIVATE Corpuscle::corpuscle)
