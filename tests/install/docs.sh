#!/usr/bin/env bash
# shellcheck source=tests/install/lib.sh
source "$(dirname "$0")/lib.sh"

page=$(<"$source_dir/docs/library.md")
for file in colony.cpp installed/CMakeLists.txt fetched/CMakeLists.txt; do
    [[ $page == *$'\n'"$(<"$source_dir/examples/$file")"$'\n```'* ]] || fail "docs/library.md differs from examples/$file"
done
