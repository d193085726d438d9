find_package(PkgConfig REQUIRED)
pkg_check_modules(libzip REQUIRED IMPORTED_TARGET libzip)

corpuscle_tests(io
  SOURCES
    encodings_test.cpp
    files_test.cpp
    gallery_test.cpp
    hunar_test.cpp
    life_app_test.cpp
    matrix_test.cpp
    particle_table_test.cpp
    picture_test.cpp
    preset_test.cpp
    scene_test.cpp
    share_line_test.cpp
    snapshot_test.cpp
    structures_test.cpp
    video_test.cpp
  LIBRARIES corpuscle_fuzzed_readers corpuscle_simd PkgConfig::libzip)
