# shellcheck shell=bash
# What the page's scripts share. Source it after lib.sh.

# From conda-forge. Of the C++ libraries, only the headers are used.
web_tools=(emscripten=3.1.58 python=3.12 nodejs=24 cmake ninja libhwy=1.3 fmt=11 tomlplusplus=3.3 glm=1.0 utfcpp zlib)
web_tools_dir=$PWD/build/web-tools

# Installs the tools and the npm packages, if they are missing or out of date, and puts them on the PATH.
use_web_tools() {
    use_conda_prefix "$web_tools_dir" "${web_tools[@]}"
    [[ ! $web_tools_dir/.installed -nt build/wasm/CMakeCache.txt ]] || rm -rf build/wasm
    export PATH=$PWD/web/node_modules/.bin:$web_tools_dir/bin:$PATH
    if [[ ! web/node_modules/.package-lock.json -nt web/package-lock.json ]]; then
        npm ci --prefix web --no-audit --no-fund --loglevel=error >&2
    fi
}
