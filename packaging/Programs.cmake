# The programs, their manuals, and what a desktop needs to show them.
set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME programs)

set(programs corpuscle-cli)
if(CORPUSCLE_WINDOW)
  list(APPEND programs corpuscle)
endif()
if(CORPUSCLE_WINDOW AND NOT WIN32)
  install(FILES corpuscle.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
  install(FILES corpuscle.svg DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)
  install(FILES corpuscle.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/mime/packages)
endif()

# Libraries outside the system's folders, such as conda's, are still found after the tree is moved.
set_target_properties(${programs} PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)
if(CMAKE_SYSTEM_NAME STREQUAL "Linux") # The tarball's libraries. Only the old kind of path serves those that they need.
  set_target_properties(${programs} PROPERTIES INSTALL_RPATH $ORIGIN/../lib/corpuscle)
  set_property(TARGET ${programs} APPEND PROPERTY LINK_OPTIONS LINKER:--disable-new-dtags)
endif()
install(TARGETS ${programs})
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs TYPE DOC)
install(FILES ${PROJECT_SOURCE_DIR}/README.md TYPE DOC OPTIONAL)

if(CMAKE_CROSSCOMPILING)
  return() # Writing a manual page runs its program.
endif()
set(pages "")
foreach(program IN LISTS programs)
  set(page ${CMAKE_CURRENT_BINARY_DIR}/${program}.1)
  add_custom_command(OUTPUT ${page}
    COMMAND ${CMAKE_COMMAND} -DPROGRAM=$<TARGET_FILE:${program}> -DVERSION=${PROJECT_VERSION}
            -DTEMPLATE=${program}.1.in -DOUTPUT=${page} -P WriteManual.cmake
    DEPENDS ${program} ${program}.1.in WriteManual.cmake
    WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}
    VERBATIM)
  list(APPEND pages ${page})
endforeach()
add_custom_target(manuals ALL DEPENDS ${pages})
install(FILES ${pages} DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
