# What `cmake --install` and CPack deliver, as the components "library" and "programs".
set(CMAKE_INSTALL_DOCDIR share/doc/corpuscle CACHE PATH "Where the manual and the licences go")
include(GNUInstallDirs)

include(Library.cmake)
if(CORPUSCLE_PROGRAMS)
  include(Programs.cmake)
  include(Licences.cmake)
  include(Packages.cmake)
endif()
