corpuscle_tests(store
  SOURCES store_test.cpp
  LIBRARIES corpuscle_store)
