# Gives the programs their icon and manifest, and packs them as a zip and an installer: the target windows_packages.
find_program(RSVG_CONVERT rsvg-convert REQUIRED)
find_program(ICOTOOL icotool REQUIRED)

set(icon ${CMAKE_CURRENT_BINARY_DIR}/corpuscle.ico)
foreach(side IN ITEMS 16 24 32 48 64)
  execute_process(COMMAND ${RSVG_CONVERT} --width ${side} --output ${icon}.${side}.png corpuscle.svg
    WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR} COMMAND_ERROR_IS_FATAL ANY)
  list(APPEND pictures ${icon}.${side}.png)
endforeach()
execute_process(COMMAND ${RSVG_CONVERT} --width 256 corpuscle.svg OUTPUT_FILE ${icon}.png
  WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR} COMMAND_ERROR_IS_FATAL ANY)
execute_process(COMMAND ${ICOTOOL} --create --output ${icon} ${pictures} --raw ${icon}.png COMMAND_ERROR_IS_FATAL ANY)

foreach(program IN LISTS programs)
  configure_file(windows/resources.rc.in ${program}.rc @ONLY)
  target_sources(${program} PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/${program}.rc)
endforeach()

add_custom_target(windows_packages
  COMMAND ${CMAKE_COMMAND} -DBUILD=${PROJECT_BINARY_DIR} -DPACKAGES=${PROJECT_SOURCE_DIR}/build/packages
          -DVERSION=${PROJECT_VERSION} -DICON=${icon} -P ${CMAKE_CURRENT_LIST_DIR}/Pack.cmake
  DEPENDS ${programs}
  VERBATIM)
