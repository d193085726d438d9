# The build's tools and libraries from conda-forge. docs/install.md shows its use.
name: corpuscle
channels:
  - conda-forge
  - nodefaults
dependencies:
  - c-compiler
  - cxx-compiler
  - cmake >=3.25
  - ninja
  - pkg-config
  # The library
  - fmt
  - libhwy
  - tbb-devel
  - tomlplusplus
  - utfcpp
  # The command line
  - cli11
  - font-ttf-ubuntu
  - freetype
  - libpng
  - libzip
  - nlohmann_json
  - zlib
  # The window
  - glad
  - glfw
  - glm
  - imgui >=1.92
  - libvulkan-headers # Dear ImGui's CMake package asks for them.
  # The tests
  - catch2 >=3
