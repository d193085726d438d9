#!/usr/bin/env bash
# Uses the real window as a person would, on a display of its own, and checks what each action did to the saved world.
# It waits for effects, not for times, so that it also passes on a slow machine.
set -euo pipefail

if [[ -z ${HAS_OWN_DISPLAY-} ]]; then
    if ! command -v xvfb-run >/dev/null || ! command -v xdotool >/dev/null; then
        echo "Skipped: this needs Xvfb and xdotool."
        exit 77
    fi
    # A server that resets when its last client leaves would turn away a window that connects just then.
    HAS_OWN_DISPLAY=1 exec xvfb-run --auto-servernum --server-args '-screen 0 1280x800x24 -noreset' "$0" "$@"
fi

corpuscle=$1
cli=$2
scratch=$(mktemp -d)
cd "$scratch"
export XDG_DATA_HOME=$scratch/data XDG_CONFIG_HOME=$scratch/config
unset WAYLAND_DISPLAY
pid=
trap 'kill -KILL $pid 2>/dev/null || true; rm -rf "$scratch"' EXIT

fail() {
    echo "FAILED: $1" >&2
    exit 1
}

# Whether a command succeeds within some tenths of a second.
within() {
    local tries
    for ((tries = $1; tries > 0; --tries)); do
        "${@:2}" && return 0
        sleep 0.1
    done
    return 1
}

title() { xdotool getwindowname "$window"; }
title_is() { [[ $(title) == "$1" ]]; }
title_differs_from() { [[ $(title) != "$1" ]]; }
find_window() { window=$(xdotool search --name ' - Corpuscle$'); }
has_autosave() { compgen -G 'data/corpuscle/autosaves/*.corpuscle' >/dev/null; }

open_window() {
    "$corpuscle" --size 1280x800 --scale 1 "$@" &
    pid=$!
    within 600 find_window || fail "no window opened"
    xdotool windowmove "$window" 0 0 windowfocus --sync "$window"
}

press_and_await_title() {
    local before
    before=$(title)
    xdotool key "$1"
    within 600 title_differs_from "$before" || fail "$1 had no effect on the title \"$before\""
}

# Returns once the window has drawn a few frames.
settle() {
    press_and_await_title space
    press_and_await_title space
}

drag() {
    xdotool mousemove "$1" "$2" && settle
    xdotool mousedown 1 && settle
    xdotool mousemove "$3" "$4" && settle
    xdotool mouseup 1 && settle
}

# Answers the file dialog that a key opens.
answer_dialog() {
    xdotool key "$1" sleep "$3" type "$2"
    xdotool key Return
}

save_as() {
    local patience before
    before=$(title)
    for patience in 1 3 10; do
        answer_dialog ctrl+s "$1" "$patience"
        if within $((patience * 20)) test -f "$1"; then
            within 600 title_is "$before" || fail "time did not go on as before the dialog"
            return 0
        fi
        xdotool key Escape
    done
    fail "$1 was not saved"
}

value_in() { "$cli" new "$1" -o scene.toml 2>/dev/null && sed -n "s/^$2 = //p" scene.toml | head -n 1; }
particles_in() { "$cli" run "$1" --steps 0 --csv - 2>/dev/null; }

open_window --recipe colony --seed 5 --particles 400

echo "A slider changes the running world."
drag 150 348 310 348
save_as moved.toml
[[ $(value_in moved.toml asymmetry) == 0.9* ]] || fail "the asymmetry is $(value_in moved.toml asymmetry)"

echo "G gives new rules, and undo brings the old ones back."
press_and_await_title g
save_as reseeded.toml
[[ $(value_in reseeded.toml seed) != 5 ]] || fail "the seed is still 5"
press_and_await_title ctrl+z
save_as undone.toml
cmp moved.toml undone.toml || fail "undo did not bring the rules back"

echo "Particles move until Space pauses them."
save_as running.corpuscle
sleep 0.5
press_and_await_title space
save_as paused.corpuscle
save_as still.corpuscle
[[ $(particles_in running.corpuscle) != "$(particles_in paused.corpuscle)" ]] || fail "nothing moved"
cmp paused.corpuscle still.corpuscle || fail "the paused world changed"

echo "The paint brush adds particles."
xdotool key 7
drag 700 400 760 420
save_as painted.corpuscle
(($(particles_in painted.corpuscle | wc -l) > 401)) || fail "no particles were added"

echo "A failed open leaves the world as it was."
echo 'format = 1' >broken.toml
answer_dialog ctrl+o broken.toml 3
sleep 2
save_as kept.corpuscle
cmp painted.corpuscle kept.corpuscle || fail "the world changed"

echo "Quitting autosaves the world."
xdotool key ctrl+q
wait "$pid" || fail "the window ended with status $?"
has_autosave || fail "there is no autosave"
cmp kept.corpuscle data/corpuscle/autosaves/*.corpuscle || fail "the autosave is not the last world"

echo "A killed window leaves an autosave too."
rm -r data
open_window --recipe life --seed 9 --particles 400
xdotool key r
within 600 has_autosave || fail "there is no autosave"
kill -KILL "$pid"
[[ $(value_in data/corpuscle/autosaves/*.corpuscle seed) == 9 ]] || fail "the autosave does not open"

echo "A screenshot opens as its world."
"$corpuscle" --recipe planets --seed 3 --frames 3 --screenshot shot.png
[[ $(value_in shot.png seed) == 3 ]] || fail "the screenshot carries no world"

echo "Without a display, the program says so."
status=0
DISPLAY='' "$corpuscle" 2>message.txt || status=$?
[[ $status == 1 && $(<message.txt) == *"no display"* ]] || fail "status $status: $(<message.txt)"
