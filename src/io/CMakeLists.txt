find_package(fmt REQUIRED)
find_package(tomlplusplus REQUIRED)
find_package(ZLIB REQUIRED)

# Scenes as text. This part touches no file, and needs only libraries that also build for the browser.
corpuscle_library(scene_text
  gallery.cpp
  numbers.cpp
  scene_keys.cpp
  scene_reader.cpp
  scene_writer.cpp
  share_line.cpp
  text.cpp
  toml_source.cpp)
file(GLOB gallery_files CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/assets/scenes/*.toml)
corpuscle_embed(corpuscle_scene_text galleryFiles ${gallery_files})
target_link_libraries(corpuscle_scene_text
  PUBLIC corpuscle_sim
  PRIVATE fmt::fmt tomlplusplus::tomlplusplus ZLIB::ZLIB)

if(EMSCRIPTEN)
  return() # src/web has its own compression.cpp.
endif()
target_sources(corpuscle_scene_text PRIVATE compression.cpp)

find_package(PNG REQUIRED)

corpuscle_library(io
  csv_writer.cpp
  document.cpp
  files.cpp
  image.cpp
  import/number_style.cpp
  import/particle_table.cpp
  import/row_reader.cpp
  import/type_labels.cpp
  painter.cpp
  picture.cpp
  platform.cpp
  png.cpp
  scene_file.cpp
  snapshot.cpp
  video.cpp)
target_link_libraries(corpuscle_io
  PUBLIC corpuscle_scene_text
  PRIVATE fmt::fmt PNG::PNG ZLIB::ZLIB)
