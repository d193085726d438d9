# CPack's settings. The .deb holds the programs, and the tarball holds the library as well.
set(CPACK_GENERATOR DEB TGZ)
set(CPACK_SOURCE_GENERATOR "")
set(CPACK_PACKAGE_NAME corpuscle)
set(CPACK_PACKAGE_CONTACT "The Corpuscle contributors")
set(CPACK_PACKAGE_VENDOR ${CPACK_PACKAGE_CONTACT})
set(CPACK_DEBIAN_PROGRAMS_DESCRIPTION
  "Particles attract and repel each other by type, and cells, swarms and galaxies
come of it. Corpuscle has a window in which to change the rules while they run,
and a command line for runs, searches, pictures and videos.")
string(TOLOWER "corpuscle-${PROJECT_VERSION}-${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR}" CPACK_PACKAGE_FILE_NAME)
set(CPACK_RESOURCE_FILE_LICENSE ${PROJECT_SOURCE_DIR}/LICENSE)
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)

if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
  set(CPACK_PRE_BUILD_SCRIPTS ${CMAKE_CURRENT_LIST_DIR}/BundleLibraries.cmake)
endif()

set(CPACK_COMPONENTS_ALL programs)
set(CPACK_DEB_COMPONENT_INSTALL ON)
set(CPACK_DEBIAN_PROGRAMS_PACKAGE_NAME corpuscle)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION science)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS ffmpeg)
if(CORPUSCLE_WINDOW)
  set(CPACK_DEBIAN_PACKAGE_DEPENDS "libgl1, libegl1, hicolor-icon-theme") # Loaded at run time, unseen by dpkg-shlibdeps.
endif()
include(CPack)
