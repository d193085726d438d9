# The language level, include paths and warnings that all of our targets share.
function(corpuscle_configure target)
  target_compile_features(${target} PUBLIC cxx_std_20)
  target_include_directories(${target}
    PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>
    PRIVATE ${PROJECT_SOURCE_DIR}/src)
  if(NOT MSVC)
    # No implicit fused multiply-add: a seed must give the same table on every processor.
    target_compile_options(${target} PRIVATE -ffp-contract=off -fno-math-errno)
  endif()
  if(NOT MSVC AND PROJECT_IS_TOP_LEVEL)
    target_compile_options(${target} PRIVATE
      -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion -Wno-missing-field-initializers)
  endif()
  if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
    target_compile_options(${target} PRIVATE -Wno-restrict) # It misfires on "text" + std::string.
  endif()
  set_target_properties(${target} PROPERTIES COMPILE_WARNING_AS_ERROR ${CORPUSCLE_WERROR})
endfunction()

# One folder of src/ as the static library corpuscle_<name>.
function(corpuscle_library name)
  add_library(corpuscle_${name} STATIC ${ARGN})
  corpuscle_configure(corpuscle_${name})
endfunction()
