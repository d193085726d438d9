# Writes the zip and the installer of the build in BUILD into PACKAGES. It is also given VERSION and ICON.
set(name corpuscle-${VERSION}-win64)
set(tree ${CMAKE_CURRENT_BINARY_DIR}/${name})
file(REMOVE_RECURSE ${tree})
file(MAKE_DIRECTORY ${PACKAGES})
execute_process(COMMAND ${CMAKE_COMMAND} --install ${BUILD} --component programs --strip --prefix ${tree}
  OUTPUT_QUIET COMMAND_ERROR_IS_FATAL ANY)
file(ARCHIVE_CREATE OUTPUT ${PACKAGES}/${name}.zip FORMAT zip PATHS ${name})

file(GLOB_RECURSE entries LIST_DIRECTORIES true RELATIVE ${tree} ${tree}/*)
list(REVERSE entries) # A folder goes after what is in it.
file(WRITE ${tree}.nsh "")
foreach(entry IN LISTS entries)
  string(REPLACE "/" "\\" path "$INSTDIR/${entry}")
  if(IS_DIRECTORY ${tree}/${entry})
    file(APPEND ${tree}.nsh "RMDir \"${path}\"\n")
  else()
    file(APPEND ${tree}.nsh "Delete \"${path}\"\n")
  endif()
endforeach()
execute_process(COMMAND makensis -V2 -WX -DTREE=${tree} -DREMOVALS=${tree}.nsh -DVERSION=${VERSION} -DICON=${ICON}
  -DOUTPUT=${PACKAGES}/${name}-setup.exe ${CMAKE_CURRENT_LIST_DIR}/installer.nsi COMMAND_ERROR_IS_FATAL ANY)
