find_package(tomlplusplus REQUIRED)

# Scenes as text. This part touches no file, and needs only libraries that also build for the browser.
corpuscle_library(scene_text
  numbers.cpp
  scene_keys.cpp
  scene_reader.cpp
  scene_writer.cpp
  text.cpp
  toml_source.cpp)
target_link_libraries(corpuscle_scene_text PUBLIC corpuscle_sim PRIVATE fmt::fmt tomlplusplus::tomlplusplus)

if(NOT EMSCRIPTEN)
  # With the core and the text above, this is all that include/corpuscle declares.
  corpuscle_library(scene_file
    files.cpp
    scene_file.cpp)
  target_link_libraries(corpuscle_scene_file PUBLIC corpuscle_platform corpuscle_scene_text PRIVATE fmt::fmt)
  add_library(Corpuscle::corpuscle ALIAS corpuscle_scene_file)
endif()

if(NOT CORPUSCLE_PROGRAMS)
  return()
endif()

# The gallery and the share line, which the programs and the browser have, and the library does not.
find_package(ZLIB REQUIRED)
corpuscle_library(sharing
  gallery.cpp
  share_line.cpp)
file(GLOB gallery_files CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/assets/scenes/*.toml)
corpuscle_embed(corpuscle_sharing galleryFiles ${gallery_files})
target_link_libraries(corpuscle_sharing PUBLIC corpuscle_scene_text PRIVATE fmt::fmt ZLIB::ZLIB)

if(EMSCRIPTEN)
  return() # src/web has its own compression.cpp.
endif()
target_sources(corpuscle_sharing PRIVATE compression.cpp)

find_package(nlohmann_json REQUIRED)
find_package(PNG REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(libzip REQUIRED IMPORTED_TARGET libzip) # Debian's CMake file for it is broken.

corpuscle_library(io
  csv_writer.cpp
  document.cpp
  format.cpp
  gallery_thumbnails.cpp
  image.cpp
  import/hunar_model.cpp
  import/import.cpp
  import/json_source.cpp
  import/life_app_save.cpp
  import/matrix_table.cpp
  import/number_style.cpp
  import/particle_table.cpp
  import/row_reader.cpp
  import/science_preset.cpp
  import/spreadsheet.cpp
  import/structures_settings.cpp
  import/tables.cpp
  import/type_labels.cpp
  import/zip_archive.cpp
  painter.cpp
  picture.cpp
  png.cpp
  snapshot.cpp
  snapshot_life.cpp
  video.cpp)
file(GLOB thumbnail_files CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/assets/thumbnails/*.png)
corpuscle_embed(corpuscle_io thumbnailFiles ${thumbnail_files})
target_link_libraries(corpuscle_io
  PUBLIC corpuscle_scene_file corpuscle_sharing
  PRIVATE fmt::fmt nlohmann_json::nlohmann_json PkgConfig::libzip PNG::PNG tomlplusplus::tomlplusplus ZLIB::ZLIB)
