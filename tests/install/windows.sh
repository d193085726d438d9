#!/usr/bin/env bash
# Uses the zip and the installer in the folder $1 under Wine, on a display. WINEPREFIX names a fresh Windows.
set -euo pipefail

packages=$1
window_test=$(realpath "$(dirname "$0")/../window/window_test.sh")
profile=$WINEPREFIX/drive_c/users/$USER
mkdir -p "$profile/Загрузки"
cd "$profile/Загрузки"

fail() {
    echo "FAILED: $*" >&2
    exit 1
}

echo "The zip runs where it is unpacked."
cmake -E tar xf "$packages"/*-win64.zip
unpacked=$(realpath corpuscle-*-win64)
[[ -s $unpacked/manual/licences/font/copyright ]] || fail "the licences are missing"
for program in corpuscle corpuscle-cli; do
    if objdump -p "$unpacked/$program.exe" | grep -iE 'DLL Name: (lib|zlib)'; then # Wine has some that Windows lacks.
        fail "$program needs a library that is not in the zip"
    fi
    printf '#!/bin/sh\nexec wine "%s" "$@"\n' "$unpacked/$program.exe" >"$program"
    chmod +x "$program"
done
./corpuscle-cli run lagoon --steps 30 --save Мир.corpuscle --video Мир.mp4 --size 64 --csv Мир.csv
./corpuscle-cli run Мир.corpuscle --steps 0 --csv - | cmp - Мир.csv || fail "a piped table differs from a saved one"
[[ -s Мир.mp4 ]] || fail "ffmpeg's stand-in was given no frames"

echo "Ctrl-C keeps the world."
timeout --foreground --signal INT 5 ./corpuscle-cli run lagoon --steps 100000000 --save Стоп.corpuscle 2>message.txt || true
if ! grep -q interrupted message.txt || [[ ! -s Стоп.corpuscle ]]; then
    fail "the run was not saved: $(<message.txt)"
fi

"$window_test" "$PWD/corpuscle" "$PWD/corpuscle-cli" "$profile/AppData/Local/Corpuscle/autosaves"

echo "The installer gives a menu entry and the file type, and the uninstaller takes only its own."
installed=$profile/AppData/Local/Programs/Corpuscle
entry="$profile/AppData/Roaming/Microsoft/Windows/Start Menu/Programs/Corpuscle.lnk"
wine "$packages"/*-win64-setup.exe /S
diff -r --exclude uninstall.exe "$unpacked" "$installed" || fail "the installer and the zip differ"
[[ -s $entry ]] || fail "there is no menu entry"
wine reg copy 'HKCU\Software\Classes' 'HKLM\Software\Classes' /s /f # Windows merges these, and Wine 8 does not.
wine start Мир.corpuscle
window=$(timeout 60 xdotool search --sync --name '^Lagoon.* - Corpuscle$') || fail "a world did not open by its type"
xdotool windowfocus --sync "$window" sleep 2 key ctrl+q
wineserver --wait

cp Мир.corpuscle "$installed"
wine "$installed/uninstall.exe" /S
wineserver --wait
[[ $(ls "$installed") == Мир.corpuscle && ! -e $entry ]] || fail "the uninstaller left $(ls "$installed")"
if wine reg query 'HKCU\Software\Classes\.corpuscle' >/dev/null; then
    fail "the file type is still there"
fi
