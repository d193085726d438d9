# The WebAssembly module, core.js and core.wasm. scripts/build-web bundles it with the page.
add_executable(corpuscle_web
  core/compression.cpp
  core/engine.cpp
  core/highway_runtime.cpp
  core/js_values.cpp
  core/scene_desk.cpp
  core/scene_summary.cpp
  core/stage.cpp
  # The part of the sandbox that needs no thread.
  ../sandbox/hand.cpp
  ../sandbox/live_world.cpp
  ../sandbox/rule_change.cpp
  ../sandbox/scene_edits.cpp)
corpuscle_configure(corpuscle_web)
target_link_libraries(corpuscle_web PRIVATE corpuscle_render corpuscle_sharing corpuscle_simd fmt::fmt embind)
set_target_properties(corpuscle_web PROPERTIES OUTPUT_NAME core)

# Only the core and the renderer need speed. The rest builds sooner and smaller this way.
target_compile_options(corpuscle_web PRIVATE -Os)
target_compile_options(corpuscle_scene_text PRIVATE -Os)

target_link_options(corpuscle_web PRIVATE
  -O2
  --no-entry
  -sALLOW_MEMORY_GROWTH
  -sDYNAMIC_EXECUTION=0 # The page's security policy forbids eval.
  -sENVIRONMENT=web,worker
  -sEXPORT_ES6
  -sFILESYSTEM=0
  -sMAX_WEBGL_VERSION=2
  -sMIN_WEBGL_VERSION=2
  -sSTACK_SIZE=1MB
  -sWASM_BIGINT)
