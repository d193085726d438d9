# The language level, include paths and warnings that all of our targets share.
function(corpuscle_configure target)
  target_compile_features(${target} PUBLIC cxx_std_20)
  target_include_directories(${target}
    PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>
    PRIVATE ${PROJECT_SOURCE_DIR}/src)
  if(NOT MSVC)
    # No implicit fused multiply-add: a seed must give the same table on every processor.
    target_compile_options(${target} PRIVATE -ffp-contract=off -fno-math-errno -fno-trapping-math)
  endif()
  corpuscle_warn(${target})
endfunction()

function(corpuscle_warn target)
  if(NOT MSVC AND PROJECT_IS_TOP_LEVEL)
    target_compile_options(${target} PRIVATE
      -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion -Wno-missing-field-initializers)
  endif()
  if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
    target_compile_options(${target} PRIVATE -Wno-restrict) # It misfires on "text" + std::string.
  endif()
  if(CMAKE_CXX_COMPILER_ID STREQUAL "Clang")
    target_compile_options(${target} PRIVATE -Wno-deprecated-declarations) # libstdc++ 12's own stable_sort sets it off.
  endif()
  set_target_properties(${target} PROPERTIES COMPILE_WARNING_AS_ERROR ${CORPUSCLE_WERROR})
endfunction()

# Makes src/<folder> into the library corpuscle_<folder>, or into a PROGRAM. It may include the folders that it USES, and
# those that they use. They must come before it, so no circle can form. LINKS are outside libraries.
function(corpuscle_folder folder)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "PROGRAM" "USES;LINKS;EXCEPT")
  set(allowed ${folder})
  foreach(used IN LISTS arg_USES)
    get_target_property(indirect corpuscle_${used} ALLOWED_FOLDERS)
    list(APPEND allowed ${indirect})
  endforeach()

  file(GLOB_RECURSE files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} ${folder}/*.cpp ${folder}/*.hpp)
  list(REMOVE_ITEM files ${arg_EXCEPT})
  list(JOIN allowed "|" pattern)
  foreach(file IN LISTS files)
    file(STRINGS ${file} includes REGEX "^#include \"")
    list(FILTER includes EXCLUDE REGEX "\"(${pattern})/")
    file(STRINGS ${file} is_kernel REGEX "^#define HWY_TARGET_INCLUDE")
    if(is_kernel) # Highway includes it again for each SIMD target.
      set_source_files_properties(${file} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
    endif()
    if(includes)
      message(SEND_ERROR "src/${file} goes against the direction between folders: ${includes}")
    endif()
  endforeach()

  if(arg_PROGRAM)
    set(target ${arg_PROGRAM})
    add_executable(${target} ${files})
  else()
    set(target corpuscle_${folder})
    add_library(${target} STATIC ${files})
  endif()
  corpuscle_configure(${target})
  list(TRANSFORM arg_USES PREPEND corpuscle_)
  target_link_libraries(${target} PUBLIC ${arg_USES} PRIVATE fmt::fmt ${arg_LINKS})
  set_target_properties(${target} PROPERTIES ALLOWED_FOLDERS "${allowed}")
endfunction()

# Lets the archives that this directory has so far go into a plug-in or a Python module.
function(corpuscle_allow_in_shared_library)
  get_directory_property(parts BUILDSYSTEM_TARGETS)
  list(REMOVE_ITEM parts corpuscle_library corpuscle_simd)
  if(NOT EMSCRIPTEN)
    set_target_properties(${parts} PROPERTIES POSITION_INDEPENDENT_CODE ON)
    set_property(TARGET ${parts} APPEND PROPERTY COMPILE_OPTIONS $<$<CXX_COMPILER_ID:GNU>:-fno-semantic-interposition>)
  endif()
endfunction()
