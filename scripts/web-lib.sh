# shellcheck shell=bash
# What the page's scripts share. Source it after lib.sh.

# From conda-forge. Of the C++ libraries, only the headers are used.
web_tools=(emscripten=3.1.58 python=3.12 nodejs=24 cmake ninja libhwy=1.3 fmt=11 tomlplusplus=3.3 glm=1.0 utfcpp zlib)
web_tools_dir=$PWD/build/web-tools

# Installs the tools and the npm packages, if they are missing or out of date, and puts them on the PATH.
use_web_tools() {
    local stamp=$web_tools_dir/.installed conda
    if [[ ! -f $stamp || $(<"$stamp") != "$web_tools_dir ${web_tools[*]}" ]]; then
        if ! conda=$(command -v micromamba || command -v mamba || command -v conda); then
            echo "The page is built with Emscripten from conda-forge, which needs micromamba or conda on the PATH." \
                "Install one (with Homebrew: brew install micromamba; on any system: Miniforge), and run this again." >&2
            return 1
        fi
        echo "Installing ${web_tools[*]}" >&2
        rm -rf "$web_tools_dir" build/wasm
        "$conda" create --quiet --yes --prefix "$web_tools_dir" --override-channels --channel conda-forge \
            "${web_tools[@]}" >&2
        echo "$web_tools_dir ${web_tools[*]}" >"$stamp"
    fi
    export PATH=$PWD/web/node_modules/.bin:$web_tools_dir/bin:$PATH
    if [[ ! web/node_modules/.package-lock.json -nt web/package-lock.json ]]; then
        npm ci --prefix web --no-audit --no-fund --loglevel=error >&2
    fi
}
