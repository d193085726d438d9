# No package holds our libraries built for WebAssembly, so the page uses their headers alone, from the folder
# CORPUSCLE_WEB_HEADERS. src/web supplies the few functions that are not in headers.

# Makes find_package(<package>) give <target>, with these definitions.
function(corpuscle_headers_only package target)
  add_library(${target} INTERFACE IMPORTED)
  # The folder also has headers of the host's programs, which must not hide Emscripten's.
  target_compile_options(${target} INTERFACE "-idirafter${CORPUSCLE_WEB_HEADERS}")
  target_compile_definitions(${target} INTERFACE ${ARGN})
  file(CONFIGURE OUTPUT ${CMAKE_FIND_PACKAGE_REDIRECTS_DIR}/${package}Config.cmake CONTENT "")
endfunction()

corpuscle_headers_only(fmt fmt::fmt FMT_HEADER_ONLY)
corpuscle_headers_only(glad glad::glad) # The browser needs no loader.
corpuscle_headers_only(glm glm::glm)
corpuscle_headers_only(hwy hwy::hwy HWY_COMPILE_ONLY_STATIC)
corpuscle_headers_only(tomlplusplus tomlplusplus::tomlplusplus)
corpuscle_headers_only(ZLIB ZLIB::ZLIB)
set(UTFCPP_INCLUDE_DIR ${CMAKE_BINARY_DIR}) # It is among those headers already.

add_compile_options(-msimd128 -fwasm-exceptions)
add_link_options(-msimd128 -fwasm-exceptions)

# Links the WebAssembly module, core.js and core.wasm. scripts/build-web bundles it with the page.
function(corpuscle_web_module target)
  set_target_properties(${target} PROPERTIES OUTPUT_NAME core)
  target_compile_options(${target} PRIVATE -Oz)
  foreach(part edits history platform play recipes sandbox scenes sharing text) # These need no speed, and are smaller this way.
    target_compile_options(corpuscle_${part} PRIVATE -Oz)
  endforeach()
  foreach(part analysis render view)
    target_compile_options(corpuscle_${part} PRIVATE -Os)
  endforeach()
  target_link_options(${target} PRIVATE
    -Os
    --no-entry
    -sALLOW_MEMORY_GROWTH
    -sDYNAMIC_EXECUTION=0 # The page's security policy forbids eval.
    -sENVIRONMENT=web,worker
    -sEXPORTED_RUNTIME_METHODS=specialHTMLTargets # A worker has no document to find its canvas in.
    -sEXPORT_ES6
    -sFILESYSTEM=0
    -sMAX_WEBGL_VERSION=2
    -sMIN_WEBGL_VERSION=2
    -sSTACK_SIZE=1MB
    -sWASM_BIGINT)
endfunction()
