cmake_minimum_required(VERSION 3.25)
project(Colony LANGUAGES CXX)

find_package(Corpuscle 0.1 REQUIRED) # Or any later version.

add_executable(colony ../colony.cpp)
target_link_libraries(colony PRIVATE Corpuscle::corpuscle)
