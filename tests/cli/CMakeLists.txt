corpuscle_tests(cli
  SOURCES
    commands_test.cpp
    faults_test.cpp
    life_test.cpp
    search_test.cpp
  LIBRARIES corpuscle_io)
target_compile_definitions(cli_tests PRIVATE CORPUSCLE_CLI="$<TARGET_FILE:corpuscle-cli>")
add_dependencies(cli_tests corpuscle-cli)
