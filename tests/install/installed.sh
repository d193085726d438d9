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
