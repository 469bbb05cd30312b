#!/usr/bin/env bash
# Measures the release window beside a store of 10,000 puzzles with 300 edits each.
# It needs sqlite3, and the packages that .ci/run installs. NINEFOLD names a program that is built.
set -euo pipefail
cd "$(dirname "$0")/.."
[[ -n ${NINEFOLD:-} ]] || cargo build --release --quiet
ninefold=$(realpath "${NINEFOLD:-${CARGO_TARGET_DIR:-target}/release/ninefold}")
source .ci/desktop.sh
source benches/figures.sh
start_desktop
store=$XDG_DATA_HOME/ninefold/my-puzzles.sqlite

ask() {
    sqlite3 -cmd ".timeout 9000" "$store" "$1"
}

close_window() {
    kill -9 "$pid"
    eventually has_ended "$pid"
}

# One real game: every candidate, then notes turned over, then answers that remove notes.
open_window assets/examples/gentle.ron
xdotool key ctrl+k ctrl+3
xdotool type --delay 15 "$(printf '12%.0s' {1..126})"
xdotool key ctrl+2 F3
xdotool type --delay 15 "$("$ninefold" solve assets/examples/gentle.ron --to line)"
has_all_edits() { [[ $(ask "SELECT count(*) FROM edits") == 300 ]]; }
eventually has_all_edits
close_window

# Its copies: one every four hours, at all levels, nine in ten of them solved.
ask "BEGIN;
    INSERT INTO puzzles (id, version, started, played, title, box_rows, box_columns, clues, inks, standing, seconds,
        level, solved, solved_seconds)
        SELECT value, value, started - value, played - value * 14400000,
        'Puzzle ' || value, 3, 3, clues, inks, iif(value % 10, 'solved', 'started'), 300 + value % 700,
        json_extract(json_array('easy', 'medium', 'hard', 'expert', 'extreme'), '\$[' || (value % 5) || ']'),
        iif(value % 10, played - value * 14400000, NULL), iif(value % 10, 300 + value % 700, NULL)
        FROM puzzles, generate_series(2, 10000) WHERE id = 1;
    INSERT INTO games (puzzle, game, details)
        SELECT value, game, details FROM generate_series(2, 10000), games WHERE puzzle = 1;
    INSERT INTO edits (puzzle, number, edit)
        SELECT value, number, edit FROM generate_series(2, 10000) CROSS JOIN edits WHERE puzzle = 1;
    COMMIT"
sync
echo "store: $(ask "SELECT count(*) FROM puzzles") puzzles, $(ask "SELECT count(*) FROM edits") edits," \
    "$(($(stat -c %s "$store") / 1000000)) MB"

# The window is kept hidden until its first frame is painted.
start_with() {
    XDG_DATA_HOME=$1 background "$ninefold"
    until xdotool search --onlyvisible --pid "$pid" >/dev/null 2>&1; do :; done
}
for _ in {1..21}; do
    time_into "$scratch/empty" start_with "$scratch/nothing"
    close_window
    time_into "$scratch/full" start_with "$XDG_DATA_HOME"
    close_window
done
echo "first frame: $(at_percentile 50 <"$scratch/empty") s with none," \
    "$(at_percentile 50 <"$scratch/full") s with all: $(median_ratio "$scratch/full" "$scratch/empty")×"

open_list() {
    xdotool key --delay 0 o
    until grep -q ' 10000$' "$scratch/frames"; do sleep 0.002; done
}
for _ in {1..11}; do
    NINEFOLD_FRAME_LOG=1 open_window 2>"$scratch/frames"
    # Each of these keys costs a frame, which is no part of opening the list.
    xdotool keydown ctrl keydown shift sleep 0.5
    time_into "$scratch/lists" open_list
    xdotool keyup ctrl keyup shift
    close_window
done
echo "from the key to a frame with the list: $(at_percentile 50 <"$scratch/lists") s," \
    "at most $(at_percentile 100 <"$scratch/lists") s"

# Prints the median frame and the longest, while 60 edits are undone and redone.
edit_for_a_while() {
    : >"$scratch/frames"
    for _ in {1..30}; do xdotool key --delay 60 ctrl+z ctrl+y; done
    awk '/^frame/ { print $2 }' "$scratch/frames" >"$scratch/costs"
    echo "$(percentile 50 <"$scratch/costs") ms, at most $(percentile 100 <"$scratch/costs") ms"
}
NINEFOLD_FRAME_LOG=1 open_window 2>>"$scratch/frames"
edit_for_a_while >/dev/null
echo "a frame while edits are stored: $(edit_for_a_while)"
sqlite3 -cmd ".timeout 9000" "$store" "BEGIN EXCLUSIVE" ".shell sleep 12" &
echo "a frame while the store is locked: $(edit_for_a_while)"
wait $!
close_window

rm -rf "$XDG_DATA_HOME"
"$ninefold" convert assets/examples/gentle.ron --to line >"$scratch/one"
repeat_to "$scratch/one" 1000000 >"$scratch/million.txt"
open_window "$scratch/million.txt"
eventually has_title million.txt
xdotool key ctrl+Next ctrl+Next 7 sleep 1
echo "after an answer in a collection of a million: $(ask "SELECT count(*) FROM puzzles") stored," \
    "$(($(stat -c %s "$store") / 1000)) kB"
