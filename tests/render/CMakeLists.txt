corpuscle_tests(render
  SOURCES dots_test.cpp
  LIBRARIES corpuscle_render)
