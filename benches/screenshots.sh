#!/usr/bin/env bash
# Usage: benches/screenshots.sh NINEFOLD FOLDER COUNT SEED
#
# Takes COUNT labelled screenshots of each of four programs, on a desktop of its own. It needs
# gnome-sudoku, ksudoku, sgt-puzzles and imagemagick, besides what .ci/run installs.
set -euo pipefail
here=$(dirname "$0")
source "$here/../.ci/desktop.sh"

start_desktop 1600x1200
PATH=$PATH:/usr/games python3 "$here/screenshots.py" "$@"
