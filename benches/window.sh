#!/usr/bin/env bash
# Measures the release window under Xvfb: start-up, frame cost, idle CPU and memory.
# It needs the packages that .ci/run installs.
set -euo pipefail
cd "$(dirname "$0")/.."
cargo build --release --quiet
ninefold=$(realpath "${CARGO_TARGET_DIR:-target}/release/ninefold")
source .ci/desktop.sh
start_desktop 2560x1440

# The value at this percentile of the numbers on standard input, divided by 1000.
percentile() {
    sort -n | awk -v p="$1" '{ v[NR] = $1 } END { printf "%.2f", v[int((NR - 1) * p / 100) + 1] / 1000 }'
}

cpu_ticks() {
    awk '{ print $14 + $15 }' "/proc/$pid/stat"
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
        "$(awk '/VmRSS/ { print int($2 / 1024) }' "/proc/$pid/status")" $(($(cpu_ticks) - ticks))
    close_window
done
