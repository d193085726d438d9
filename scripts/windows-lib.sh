# shellcheck shell=bash
# Builds the libraries for Windows from Debian's sources, once. Source it after lib.sh.

windows_libraries=$PWD/build/windows-libraries

# Runs apt-get or apt-cache with a state of its own that also lists sources, so the system's is left as it is.
own_apt() {
    local state=$windows_libraries/apt
    "$1" -qq -o APT::Sandbox::User="$(id -un)" -o Debug::NoLocking=true -o Dir::State::lists="$state/lists" \
        -o Dir::Cache="$state" -o Dir::Etc::sourcelist="$state/sources.list" -o Dir::Etc::sourceparts=- "${@:2}"
}

list_debian_sources() {
    local state=$windows_libraries/apt kind
    mkdir -p "$state"/{lists,archives}/partial
    for kind in deb deb-src; do
        apt-get indextargets --no-release-info --format "$kind \$(REPO_URI) \$(RELEASE) main" | grep '/debian\(-security\)\?/ '
    done | sort -u >"$state/sources.list"
    own_apt apt-get update
}

# Unpacks the newest revision that the mirror still has into sources/NAME.
unpack_source() {
    local folder=$windows_libraries/downloads/$1 version
    [[ ! -d $windows_libraries/sources/$1 ]] || return 0
    mkdir -p "$folder" "$windows_libraries/sources"
    for version in $(own_apt apt-cache showsrc --only-source "$1" | sed -n 's/^Version: //p' | sort -rV); do
        if (cd "$folder" && own_apt apt-get source --only-source "$1=$version"); then
            mv "$folder"/*/ "$windows_libraries/sources/$1"
            return 0
        fi
    done
    echo "The source of Debian's $1 could not be fetched." >&2
    return 1
}

# build_library NAME CMAKE_ARGUMENTS...
build_library() {
    local build=$windows_libraries/builds/$1
    [[ ! -f $build/install_manifest.txt ]] || return 0
    unpack_source "$1"
    cmake -S "$windows_libraries/sources/$1" -B "$build" -G Ninja -Wno-dev --toolchain "$PWD/cmake/Win64Toolchain.cmake" \
        -DCMAKE_BUILD_TYPE=Release -DCMAKE_INSTALL_PREFIX="$windows_libraries/root/usr" -DCMAKE_INSTALL_LIBDIR=lib \
        -DBUILD_SHARED_LIBS=OFF -DBUILD_TESTING=OFF "${@:2}"
    cmake --build "$build" --target install
}

# Headers are the same for every system, so their packages are only unpacked.
unpack_headers() {
    local folder=$windows_libraries/downloads/headers package
    mkdir -p "$folder"
    (cd "$folder" && own_apt apt-get download "$@")
    for package in "$folder"/*.deb; do
        dpkg-deb -x "$package" "$windows_libraries/root"
    done
}

build_windows_libraries() {
    install_packages "${build_packages[@]:?}" g++-mingw-w64-x86-64-posix libz-mingw-w64-dev dpkg-dev icoutils librsvg2-bin
    [[ ! -f $windows_libraries/done ]] || return 0
    list_debian_sources
    unpack_headers catch2 libcli11-dev libglm-dev libtomlplusplus-dev libutfcpp-dev nlohmann-json3-dev
    build_library fmtlib -DFMT_DOC=OFF -DFMT_TEST=OFF
    cp /usr/x86_64-w64-mingw32/lib/libz.a "$windows_libraries/root/usr/lib" # So that it is found before the DLL.
    build_library freetype -DFT_DISABLE_{BROTLI,BZIP2,HARFBUZZ,PNG}=ON -DFT_REQUIRE_ZLIB=ON
    build_library glfw3 -DGLFW_BUILD_{DOCS,EXAMPLES,TESTS}=OFF
    build_library highway -DHWY_ENABLE_{CONTRIB,EXAMPLES,TESTS}=OFF
    build_library imgui -S packaging/windows/imgui -DIMGUI_SOURCE="$windows_libraries/sources/imgui"
    build_library libpng1.6 -DPNG_{EXECUTABLES,SHARED,TESTS}=OFF
    build_library libzip -DBUILD_{DOC,EXAMPLES,REGRESS,TOOLS}=OFF \
        -DENABLE_{BZIP2,GNUTLS,LZMA,MBEDTLS,OPENSSL,WINDOWS_CRYPTO}=OFF
    build_library onetbb -DTBB_{ENABLE_IPO,STRICT,TEST}=OFF -DTBBMALLOC_BUILD=OFF
    touch "$windows_libraries/done"
}
