#!/usr/bin/env bash
# shellcheck source=tests/install/lib.sh
source "$(dirname "$0")/lib.sh"

install_and_move programs
PATH=$tree/bin:$PATH

expect_files() {
    local file
    for file in "$@"; do
        [[ -s $tree/share/$file ]] || fail "share/$file is missing"
    done
}

# The page has an entry for each option that the program, or one of its commands, lists.
expect_manual() {
    local page option options
    page=$(tr -d '\134' <"$tree/share/man/man1/$1.1")
    if (($# > 1)); then
        page=$(sed -n "/^\.SS $2\$/,/^\.S[SH] /p" <<<"$page")
        [[ -n $page ]] || fail "the manual page lacks the command $2"
    fi
    options=$("$@" --help | sed -nE 's/^ {2,12}(-[a-z], *)?(--[a-z-]+).*/\2/p')
    [[ $options == *--help* ]] || fail "the help of $* lists no options"
    for option in ${options/--help/}; do
        grep -qE -e "^fB(-[a-z], )?$option( |fR)" <<<"$page" || fail "the manual page lacks $* $option"
    done
}

corpuscle-cli run pond --steps 2 --save world.corpuscle --png world.png
[[ -s world.corpuscle && -s world.png ]] || fail "the command line wrote nothing"

expect_files doc/corpuscle/{copyright,docs/install.md,licences/README.md}
expect_manual corpuscle-cli
commands=$(corpuscle-cli --help | sed -nE 's/^  ([a-z]+)  .*/\1/p')
[[ $commands == *run* ]] || fail "the help lists no commands"
for command in $commands; do
    expect_manual corpuscle-cli "$command"
done

((HAS_WINDOW)) || exit 0
expect_files applications/corpuscle.desktop icons/hicolor/scalable/apps/corpuscle.svg mime/packages/corpuscle.xml
expect_manual corpuscle

magic=$(sed -nE 's/.*<match .*value="([^"]*)".*/\1/p' "$tree/share/mime/packages/corpuscle.xml")
printf '%b' "$magic" | cmp - <(head -c 8 world.corpuscle) || fail "the desktop would not know a snapshot by its content"

[[ $OSTYPE == linux* ]] || exit 0
export HOME=$scratch/home
unset DISPLAY WAYLAND_DISPLAY XDG_CONFIG_HOME XDG_DATA_HOME XDG_RUNTIME_DIR

window=(corpuscle world.corpuscle --frames 3 --size 640x400 --screenshot window.png)

# expect_refusal MESSAGE COMMAND...
expect_refusal() {
    local status=0
    "${@:2}" >output 2>&1 || status=$?
    if ((status != 1)) || ! grep -q "$1" output; then
        fail "expected status 1 and \"$1\", but got status $status and: $(<output)"
    fi
}

expect_refusal "no display" "${window[@]}"
command -v xvfb-run >/dev/null || exit 0
expect_refusal "needs OpenGL 3.3" xvfb-run --auto-servernum env MESA_GL_VERSION_OVERRIDE=3.0 "${window[@]}"

touch "$HOME" # Not even root can write under a file.
xvfb-run --auto-servernum "${window[@]}"
[[ -s window.png ]] || fail "the window did not open without a home to write to"
