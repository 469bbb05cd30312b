#!/usr/bin/env bash
# Usage: benches/screenshots.sh NINEFOLD FOLDER COUNT SEED [KIND...]
#
# Takes COUNT labelled screenshots of each kind in games.py, from each program that plays it, on a
# desktop of its own. The kind is `classic` unless others are named. It needs
# gnome-sudoku, ksudoku, sgt-puzzles and imagemagick, besides what .ci/run installs.
set -euo pipefail
here=$(dirname "$0")
source "$here/../.ci/desktop.sh"

start_desktop 1600x1200
python3 "$here/screenshots.py" "$@"
