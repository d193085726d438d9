add_executable(colony_example ${PROJECT_SOURCE_DIR}/examples/colony.cpp)
corpuscle_configure(colony_example)
target_link_libraries(colony_example PRIVATE Corpuscle::corpuscle)
set_target_properties(colony_example PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)

function(install_test script title)
  add_test(NAME "install: ${title}"
    COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/${script} ${PROJECT_SOURCE_DIR} ${PROJECT_BINARY_DIR})
  set_tests_properties("install: ${title}" PROPERTIES TIMEOUT 1200 ${ARGN}
    ENVIRONMENT "CXX=${CMAKE_CXX_COMPILER};CMAKE_GENERATOR=${CMAKE_GENERATOR};HAS_WINDOW=$<BOOL:${CORPUSCLE_WINDOW}>")
endfunction()

# Each installation writes the build's list of installed files.
install_test(programs.sh "the programs run from a tree that was moved" RESOURCE_LOCK installation)
install_test(installed.sh "the example builds against an installed tree" RESOURCE_LOCK installation)
install_test(fetched.sh "the example builds through FetchContent" COST 100) # The longest starts first.
install_test(docs.sh "the library's page shows the example as it is")
