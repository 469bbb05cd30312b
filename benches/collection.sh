#!/usr/bin/env bash
# Measures long collections: the window's time to open one and its longest frame meanwhile, and
# the memory of a command. It needs the packages that .ci/run installs, and GNU time.
set -euo pipefail
cd "$(dirname "$0")/.."
cargo build --release --quiet
ninefold=$(realpath "${CARGO_TARGET_DIR:-target}/release/ninefold")
source .ci/desktop.sh
start_desktop

line=$("$ninefold" convert assets/examples/tough.ron --to line)
echo "format   puzzles  open s  × a tenth  longest frame ms  window MB  convert s  convert MB"
for format in bare titled ron; do
    tenth=''
    for count in 100000 1000000; do
        file=$scratch/$count.$format
        seq -f "$line %.0f" "$count" >"$scratch/lines"
        case $format in
        bare) cut -d ' ' -f 1 "$scratch/lines" >"$file" ;;
        titled) cp "$scratch/lines" "$file" ;;
        ron) "$ninefold" convert "$scratch/lines" --to ron -o "$file" ;;
        esac

        begin=$EPOCHREALTIME
        background env NINEFOLD_FRAME_LOG=1 "$ninefold" "$file" 2>"$scratch/frames"
        eventually xdotool search --name "^$count.$format"
        seconds=$(awk "BEGIN { print $EPOCHREALTIME - $begin }")
        tenth=${tenth:-$seconds}
        sleep 1
        # The first frames load the fonts, with or without a file.
        longest=$(awk '/^frame/ && NR > 2 && $2 > most { most = $2 } END { print most / 1000 }' "$scratch/frames")
        memory=$(awk '/VmHWM/ { print int($2 / 1024) }' "/proc/$pid/status")
        kill -9 "$pid"
        eventually has_ended "$pid"

        read -r elapsed peak < <(env time -f '%e %M' "$ninefold" convert "$file" --to line 2>&1 >/dev/null)
        printf '%-6s %9d %7.1f %10.1f %17.1f %10d %10.1f %11d\n' "$format" "$count" "$seconds" \
            "$(awk "BEGIN { print $seconds / $tenth }")" "$longest" "$memory" "$elapsed" $((peak / 1024))
    done
done
