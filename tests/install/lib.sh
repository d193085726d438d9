# shellcheck shell=bash
# What these tests share. Each is given the source and build folders, and runs in an empty folder of its own.
set -euo pipefail

export source_dir=$1 build_dir=$2
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"

fail() {
    echo "FAILED: $*" >&2
    exit 1
}

# Installs a component, and then moves it to $tree.
export tree="$scratch/moved tree"
install_and_move() {
    cmake --install "$build_dir" --component "$1" --prefix "$scratch/first" >/dev/null
    mv first "$tree"
}

# Builds a copy of one of the examples' projects in ./build, and runs it with its output in ./output.
# The other arguments go to CMake.
run_example() {
    local package absent=()
    for package in Catch2 CLI11 glad glfw3 glm imgui nlohmann_json OpenGL PNG ZLIB; do
        absent+=("-DCMAKE_DISABLE_FIND_PACKAGE_$package=ON")
    done
    cp -R "$source_dir/examples" .
    cmake -S "examples/$1" -B build -DCMAKE_EXPORT_COMPILE_COMMANDS=ON --no-warn-unused-cli "${absent[@]}" "${@:2}"
    cmake --build build
    if grep -E ' -W(all|extra|error|conversion)' build/compile_commands.json; then
        fail "our warning flags reach the consumer"
    fi
    if grep '"command".*colony\.cpp' build/compile_commands.json | grep -E 'HWY_|-ffp-contract|-src/src'; then
        fail "our private settings reach the consumer"
    fi
    build/colony | tee output
    grep -qx '400 particles after 100 steps' output || fail "the example did not step its world"
    [[ $(grep -cE ' moves at up to [0-9.]*[1-9]' output) == 4 ]] || fail "not every type moves"
}
