# Puts the shared libraries that the programs need into the tarball, with their licences. CPack runs it.
if(NOT CPACK_GENERATOR STREQUAL "TGZ")
  return()
endif()
set(tree ${CPACK_TEMPORARY_DIRECTORY})
file(GLOB programs ${tree}/bin/*)

# Every system has these, or gets them with its graphics drivers, which would break on older copies.
file(GET_RUNTIME_DEPENDENCIES EXECUTABLES ${programs} RESOLVED_DEPENDENCIES_VAR libraries
  PRE_EXCLUDE_REGEXES "^ld-linux" "^lib(c|m|dl|rt|pthread|gcc_s|stdc..|z)[.]" "^lib(X|xcb|GL|EGL|OpenGL)")

foreach(library IN LISTS libraries)
  cmake_path(GET library FILENAME name)
  file(REAL_PATH ${library} file)
  file(MAKE_DIRECTORY ${tree}/lib/corpuscle)
  file(COPY_FILE ${file} ${tree}/lib/corpuscle/${name})
  execute_process(COMMAND dpkg-query --search */${name} OUTPUT_VARIABLE owner ERROR_QUIET)
  if(owner MATCHES "^[^:]+")
    file(REAL_PATH /usr/share/doc/${CMAKE_MATCH_0}/copyright licence)
    file(COPY ${licence} DESTINATION ${tree}/share/doc/corpuscle/licences/${CMAKE_MATCH_0})
  endif()
endforeach()
