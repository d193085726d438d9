# Debian's own file names a library for Linux. The headers alone do the same.
if(NOT TARGET tomlplusplus::tomlplusplus)
  add_library(tomlplusplus::tomlplusplus INTERFACE IMPORTED)
  target_include_directories(tomlplusplus::tomlplusplus INTERFACE ${WINDOWS_LIBRARIES}/include)
endif()
