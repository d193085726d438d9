# shellcheck shell=bash
# What the scripts that draw contact sheets share. Source it; it builds the command line unless CORPUSCLE_CLI names one.

# shellcheck source=scripts/lib.sh
source "$(dirname "${BASH_SOURCE[0]}")/lib.sh"

install_packages "${build_packages[@]}" imagemagick
cli=${CORPUSCLE_CLI:-}
if [[ -z $cli ]]; then
    build_preset release corpuscle-cli
    cli=build/release/bin/corpuscle-cli
fi
work=$(mktemp -d)
trap 'rm -r "$work"' EXIT
export cli work

# make_sheet FILE MONTAGE_ARGUMENTS...
make_sheet() {
    local file=$1
    shift
    montage -font /usr/share/fonts/opentype/inter/Inter-Medium.otf -pointsize 14 -background '#14161f' \
        -fill '#e4e7f0' "$@" miff:- | convert - -depth 8 -strip -define png:exclude-chunks=date,time "$file"
}
