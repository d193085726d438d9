#!/usr/bin/env bash
# shellcheck source=tests/install/lib.sh
source "$(dirname "$0")/lib.sh"

# A repository of the sources as they are now, whether or not they are committed.
unset GIT_DIR GIT_INDEX_FILE GIT_WORK_TREE
export GIT_CONFIG_GLOBAL=/dev/null
git init --quiet --initial-branch main repository
cp -R "$source_dir"/{CMakeLists.txt,cmake,include,packaging,src,tests} repository
git -C repository add .
git -C repository -c user.name=test -c user.email=test@example.invalid commit --quiet --message sources

# Unoptimised, in one batch and for one SIMD target, the library builds soonest.
run_example fetched "-DCORPUSCLE_URL=file://$scratch/repository" -DCMAKE_CXX_FLAGS=-DHWY_COMPILE_ONLY_STATIC \
    -DCMAKE_UNITY_BUILD=ON -DCMAKE_UNITY_BUILD_BATCH_SIZE=0

if grep '"file"' build/compile_commands.json | grep -vE 'colony|/src/step/|corpuscle_(platform|model|text|analysis|recipes|history|step|scenes)'; then
    fail "more than the library is built"
fi
cmake --install build --prefix "$tree"
[[ ! -e $tree ]] || fail "the consumer installs our files"
