corpuscle_library(platform platform.cpp)
target_link_libraries(corpuscle_platform PRIVATE fmt::fmt)
