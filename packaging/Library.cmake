# The headers, the archives, and the files that find_package(Corpuscle) reads.
include(CMakePackageConfigHelpers)
set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME library)
set(package_dir ${CMAKE_INSTALL_LIBDIR}/cmake/Corpuscle)

foreach(part IN LISTS library_parts files_parts)
  string(REPLACE corpuscle internal name ${part})
  set_target_properties(${part} PROPERTIES EXPORT_NAME ${name})
endforeach()
set_target_properties(corpuscle_library PROPERTIES EXPORT_NAME corpuscle)

install(TARGETS ${library_parts} EXPORT CorpuscleTargets INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(EXPORT CorpuscleTargets NAMESPACE Corpuscle:: DESTINATION ${package_dir})
if(CORPUSCLE_FILES)
  set_target_properties(corpuscle_formats PROPERTIES EXPORT_NAME files)
  install(TARGETS ${files_parts} EXPORT CorpuscleFiles INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
  install(EXPORT CorpuscleFiles NAMESPACE Corpuscle:: DESTINATION ${package_dir})
endif()
install(DIRECTORY ${PROJECT_SOURCE_DIR}/include/corpuscle TYPE INCLUDE)

configure_package_config_file(CorpuscleConfig.cmake.in CorpuscleConfig.cmake INSTALL_DESTINATION ${package_dir})
# A program that asks for 0.1 works with 1.0.
write_basic_package_version_file(CorpuscleConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/CorpuscleConfig.cmake ${CMAKE_CURRENT_BINARY_DIR}/CorpuscleConfigVersion.cmake
  DESTINATION ${package_dir})
install(FILES ${PROJECT_SOURCE_DIR}/LICENSE TYPE DOC)
