# What `cmake --install` and the packages deliver, as the components "library" and "programs".
if(WIN32) # The programs lie at the top of their folder.
  set(CMAKE_INSTALL_BINDIR .)
  set(CMAKE_INSTALL_DOCDIR manual)
else()
  set(CMAKE_INSTALL_DOCDIR share/doc/corpuscle CACHE PATH "Where the manual and the licences go")
endif()
include(GNUInstallDirs)

include(Library.cmake)
if(CORPUSCLE_PROGRAMS)
  include(Programs.cmake)
  include(Licences.cmake)
  if(WIN32)
    include(windows/Windows.cmake)
  else()
    include(Packages.cmake)
  endif()
endif()
