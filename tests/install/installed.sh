#!/usr/bin/env bash
# shellcheck source=tests/install/lib.sh
source "$(dirname "$0")/lib.sh"

install_and_move library
if grep -rh '#include' "$tree/include" | grep -vE '<(corpuscle/[a-z_]+\.hpp|[a-z_]+)>'; then
    fail "a public header includes more than the standard library"
fi
if grep -rlF --include='*.cmake' -e "$source_dir" -e "$scratch/first" "$tree"; then
    fail "the package's files name a folder that may be gone"
fi

run_example installed "-DCMAKE_PREFIX_PATH=$tree"
"$build_dir/tests/bin/colony_example" | diff - output || fail "the installed library computes something else"

mkdir plugin
cat >plugin/CMakeLists.txt <<'END'
cmake_minimum_required(VERSION 3.25)
project(Plugin LANGUAGES CXX)
find_package(Corpuscle REQUIRED)
add_library(plugin SHARED plugin.cpp)
target_link_libraries(plugin PRIVATE Corpuscle::corpuscle)
END
cat >plugin/plugin.cpp <<'END'
#include <corpuscle/scene_file.hpp>
#include <corpuscle/simulation.hpp>
void step(const char* path) { corpuscle::Simulation(corpuscle::spawnWorld(corpuscle::loadScene(path).rules, 1)).step(); }
END
cmake -S plugin -B plugin/build "-DCMAKE_PREFIX_PATH=$tree"
cmake --build plugin/build || fail "the library does not link into a shared one"

mkdir opener
cat >opener/CMakeLists.txt <<'END'
cmake_minimum_required(VERSION 3.25)
project(Opener LANGUAGES CXX)
find_package(Corpuscle REQUIRED COMPONENTS files)
add_executable(opener opener.cpp)
target_link_libraries(opener PRIVATE Corpuscle::files)
END
cat >opener/opener.cpp <<'END'
#include <corpuscle/world_file.hpp>
int main() { corpuscle::saveWorldFile("pond.png", corpuscle::openWorldFile("pond"), {64, 64}); }
END
cmake -S opener -B opener/build "-DCMAKE_PREFIX_PATH=$tree"
cmake --build opener/build
opener/build/opener
[[ -s pond.png ]] || fail "the component files wrote no picture"
