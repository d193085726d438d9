# shellcheck shell=bash
# What the scripts share. Source it; it moves to the top of the checkout.

caller_dir=$PWD
cd "$(dirname "${BASH_SOURCE[0]}")/.." || exit 1

# Debian's names.
build_packages=(g++ cmake ninja-build pkg-config libhwy-dev libtbb-dev libfmt-dev libtomlplusplus-dev libcli11-dev
    libutfcpp-dev nlohmann-json3-dev libpng-dev zlib1g-dev libzip-dev libfreetype-dev libglfw3-dev libimgui-dev
    libstb-dev libglm-dev python3-glad fonts-inter libgl1 libgl1-mesa-dri libegl-dev libegl-mesa0 catch2 ffmpeg)
test_packages=(git xvfb xauth xdotool parallel fontconfig fonts-dejavu-core)
lint_packages=(clang-22 clang-format-22 clang-tidy-22 shellcheck flake8 mypy)
sanitizer_packages=(clang-22 libclang-rt-22-dev)
export caller_dir build_packages test_packages lint_packages sanitizer_packages

# Whether the environment of environment.yml is active, and not just any of conda's.
uses_conda() {
    [[ -n ${CONDA_PREFIX-} && -f $CONDA_PREFIX/include/hwy/highway.h ]]
}

# Installs those of the named packages that are missing. With none missing, it needs neither root nor a network.
install_packages() {
    if uses_conda || ! command -v apt-get >/dev/null || ! command -v dpkg-query >/dev/null; then
        return 0 # Configuring finds out what is missing.
    fi
    local missing=() package as_root=()
    for package in "$@"; do
        [[ $(dpkg-query -W -f '${db:Status-Status}\n' "$package" 2>/dev/null) == installed* ]] || missing+=("$package")
    done
    ((${#missing[@]})) || return 0
    if ((EUID != 0)); then
        if ! command -v sudo >/dev/null; then
            echo "Some packages are missing. As root, run: apt-get install ${missing[*]}" >&2
            return 1
        fi
        as_root=(sudo)
    fi
    echo "Installing ${missing[*]}" >&2
    "${as_root[@]}" apt-get update -qq >&2
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2
}

# use_conda_prefix FOLDER PACKAGE...
# Fills the folder from conda-forge, unless it has just those packages already.
use_conda_prefix() {
    local stamp=$1/.installed conda
    [[ ! -f $stamp || $(<"$stamp") != "$*" ]] || return 0
    if ! conda=$(command -v micromamba || command -v mamba || command -v conda); then
        echo "This needs packages from conda-forge, and so micromamba or conda on the PATH." \
            "Install one (with Homebrew: brew install micromamba; on any system: Miniforge), and run this again." >&2
        return 1
    fi
    echo "Installing ${*:2}" >&2
    rm -rf "$1"
    "$conda" create --quiet --yes --prefix "$1" --override-channels --channel conda-forge "${@:2}" >&2
    echo "$*" >"$stamp"
}

# Configures a CMake preset and builds the named targets, or all of them.
build_preset() {
    local preset=$1 tool
    shift
    for tool in cmake ninja pkg-config c++; do
        command -v "$tool" >/dev/null || fail_with_needs "The program $tool is missing."
    done
    if [[ ! -f build/$preset/build.ninja ]]; then
        cmake --preset "$preset" >&2 || fail_with_needs "CMake names what is missing above."
    fi
    cmake --build --preset "$preset" ${1:+--target "$@"} >&2
}

fail_with_needs() {
    echo "$1 The build needs your system's versions of these Debian packages: ${build_packages[*]}" >&2
    echo "docs/install.md shows how to take them all from conda-forge instead." >&2
    exit 1
}
