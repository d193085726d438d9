corpuscle_tests(app
  SOURCES
    camera_test.cpp
    ${PROJECT_SOURCE_DIR}/src/app/camera_rig.cpp
  LIBRARIES corpuscle_render corpuscle_sandbox)

add_test(NAME "app: the real window under Xvfb"
  COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/window_test.sh $<TARGET_FILE:corpuscle> $<TARGET_FILE:corpuscle-cli>)
# Mesa does not free all that it takes.
set_tests_properties("app: the real window under Xvfb" PROPERTIES
  TIMEOUT 600 RUN_SERIAL ON SKIP_RETURN_CODE 77 ENVIRONMENT ASAN_OPTIONS=detect_leaks=0)
