#!/usr/bin/env bash
# Uses the real window as a person would, and checks what each action did to the saved world.
# It waits for effects, not for times, so that it also passes on a slow machine.
# Arguments: the window, the command line, and for a system that always has a display, its folder of autosaves.
set -euo pipefail

corpuscle=$1
cli=$2
scratch=$(mktemp -d)
mkdir "$scratch/Пруд"
cd "$scratch/Пруд"
export XDG_DATA_HOME=$PWD/data XDG_CONFIG_HOME=$PWD/config
autosaves=${3:-data/corpuscle/autosaves} # It must be empty.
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
has_autosave() { compgen -G "$autosaves/*.corpuscle" >/dev/null; }

open_window() {
    "$corpuscle" --size 1280x800 --controls controls.txt "$@" &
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

# Drags rightward from the middle of the control with this name.
drag() {
    local x y
    settle
    read -r x y _ < <(grep -m 1 -E "^[0-9]+ [0-9]+ $1\$" controls.txt) || fail "there is no control $1"
    xdotool mousemove "$x" "$y" && settle
    xdotool mousedown 1 && settle
    xdotool mousemove "$((x + $2))" "$y" && settle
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
drag Asymmetry 300
save_as moved.toml
[[ $(value_in moved.toml asymmetry) == 1.0 ]] || fail "the asymmetry is $(value_in moved.toml asymmetry)"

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
drag 'World area' 60
save_as painted.corpuscle
(($(particles_in painted.corpuscle | wc -l) > 401)) || fail "no particles were added"

echo "Quitting autosaves the world."
xdotool key ctrl+q
wait "$pid" || fail "the window ended with status $?"
has_autosave || fail "there is no autosave"
cmp painted.corpuscle "$autosaves"/*.corpuscle || fail "the autosave is not the last world"

echo "A saved world opens again."
open_window "$PWD/painted.corpuscle"
[[ $(title) == "colony 5"* ]] || fail "the title is $(title)"
xdotool key ctrl+q
wait "$pid"

echo "A killed window leaves an autosave too."
rm -r "$autosaves"
open_window --recipe life --seed 9 --particles 400
xdotool key r
within 600 has_autosave || fail "there is no autosave"
kill -KILL "$pid"
[[ $(value_in "$autosaves"/*.corpuscle seed) == 9 ]] || fail "the autosave does not open"

echo "A screenshot opens as its world."
"$corpuscle" --recipe planets --seed 3 --frames 3 --screenshot shot.png
[[ $(value_in shot.png seed) == 3 ]] || fail "the screenshot carries no world"

echo "Neither output may be the file that is opened."
for flag in --screenshot --controls; do
    status=0
    "$corpuscle" shot.png --frames 1 "$flag" ./shot.png 2>/dev/null || status=$?
    [[ $status == 2 ]] || fail "$flag gave status $status"
done

[[ -z ${3-} ]] || exit 0
echo "The first screen has at most 20 controls, with the matrix as one, and the cross of a caption among them."
XDG_DATA_HOME=$PWD/first XDG_CONFIG_HOME=$PWD/first "$corpuscle" --size 1280x800 --controls first.txt &
pid=$!
within 600 grep -qs 'Closes this message' first.txt || fail "no caption came"
count=$(grep -vcE '[0-9]\s*$|World area' first.txt)
kill -KILL "$pid"
wait "$pid" 2>/dev/null || true
((count + 1 <= 20)) || fail "there are $((count + 1)) controls"

echo "--device holds for one start."
"$corpuscle" --recipe life --particles 100 --device software --frames 20
! grep -s gpu config/corpuscle/settings.toml || fail "the device was remembered"

echo "Without a display, the program says so."
status=0
DISPLAY='' "$corpuscle" 2>message.txt || status=$?
[[ $status == 1 && $(<message.txt) == *"no display"* ]] || fail "status $status: $(<message.txt)"
