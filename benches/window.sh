#!/usr/bin/env bash
# Measures the release window under Xvfb: start-up, frame cost, idle CPU, memory, and Watch.
# It needs the packages that .ci/run installs.
set -euo pipefail
cd "$(dirname "$0")/.."
cargo build --release --quiet
ninefold=$(realpath "${CARGO_TARGET_DIR:-target}/release/ninefold")
source .ci/desktop.sh
source benches/figures.sh
start_desktop 2560x1440

cpu_ticks() {
    awk '{ print $14 + $15 }' "/proc/$pid/stat"
}

resident_megabytes() {
    awk '/VmRSS/ { print int($2 / 1024) }' "/proc/$pid/status"
}

close_window() {
    kill -9 "$pid"
    eventually has_ended "$pid"
    rm -rf "$XDG_DATA_HOME"
}

# The window is kept hidden until its first frame is painted.
for _ in {1..11}; do
    begin=${EPOCHREALTIME/./}
    background "$ninefold"
    until xdotool search --onlyvisible --pid "$pid" >/dev/null 2>&1; do :; done
    echo $((${EPOCHREALTIME/./} - begin))
    close_window
done >"$scratch/starts"
echo "time to first frame: $(percentile 50 <"$scratch/starts") ms"

# Opens an empty board, notes every candidate in it, and sizes the window.
open_full_of_notes() {
    printf "%0$(($1 * $1))d" 0 >"$scratch/board"
    open_window "$scratch/board" 2>>"$scratch/frames"
    xdotool windowsize --sync "$window" "$2" "$3" windowmove "$window" 0 0 key ctrl+k
    sleep 2
}

move_cursor() {
    for ((i = 0; i < $1; i++)); do xdotool key --delay 120 Right Down Left Up; done
}

echo "board  window     frame ms  95th ms  × 9×9  resident MB  idle ticks in 10 s"
for case in "9 920 680" "25 920 680" "25 2560 1400"; do
    read -r size width height <<<"$case"

    NINEFOLD_FRAME_LOG=1 open_full_of_notes "$size" "$width" "$height"
    : >"$scratch/frames"
    move_cursor 30
    awk '/^frame/ { print $2 }' "$scratch/frames" >"$scratch/costs"
    close_window
    median=$(percentile 50 <"$scratch/costs")
    baseline=${baseline:-$median}

    # The log does work of its own, so the rest is measured without it.
    open_full_of_notes "$size" "$width" "$height"
    move_cursor 3
    sleep 2
    ticks=$(cpu_ticks)
    sleep 10
    printf "%-6s %-10s %8s %8s %6.1f %12d %8d\n" "${size}x$size" "${width}x$height" "$median" \
        "$(percentile 95 <"$scratch/costs")" "$(awk "BEGIN { print $median / $baseline }")" \
        "$(resident_megabytes)" $(($(cpu_ticks) - ticks))
    close_window
done

echo "watching flat out   frames a second  frame ms  longest ms  × 9×9  resident MB at 2 s, 12 s"
for board in "$("$ninefold" convert assets/examples/tough.ron --to line)" "$(printf %0625d 0)"; do
    echo "$board" >"$scratch/board"
    NINEFOLD_FRAME_LOG=1 open_window "$scratch/board" 2>>"$scratch/frames"
    # Watch; naive, which never ends; jump to the end.
    xdotool key F8 sleep 1 mousemove --window "$window" 750 100 click 1 sleep 1 \
        mousemove --window "$window" 750 143 click 1 sleep 1 key End sleep 2
    early=$(resident_megabytes)
    : >"$scratch/frames"
    sleep 10
    awk '/^frame/ { print $2 }' "$scratch/frames" >"$scratch/costs"
    median=$(percentile 50 <"$scratch/costs")
    printf "%-19s %15d %9s %11s %6.1f %12d, %d\n" "${#board} cells" $(($(wc -l <"$scratch/costs") / 10)) \
        "$median" "$(percentile 100 <"$scratch/costs")" "$(awk "BEGIN { print $median / $baseline }")" \
        "$early" "$(resident_megabytes)"
    close_window
done
