#!/usr/bin/env bash
# Compares the algorithms, each as far as its first solution, on an even sample of each file.
# Usage: benches/textbook.sh FILE..., with one puzzle to a line. It needs GNU time.
set -euo pipefail
root=$(dirname "$0")/..
cargo build --release --quiet --manifest-path "$root/Cargo.toml"
ninefold=${CARGO_TARGET_DIR:-$root/target}/release/ninefold
source "$root/benches/figures.sh"
sample=25

# One figure of each line of --stats on standard input.
figure() {
    sed -n "s/.* $1 \([0-9.]*\).*/\1/p"
}

# Prints a row for each algorithm after the first two arguments: a name, and the puzzles.
compare() {
    local name=$1 puzzles=$2 algorithm stats time baseline=''
    for algorithm in "${@:3}"; do
        stats=$("$ninefold" solve --all --limit 1 --stats --algorithm "$algorithm" <<<"$puzzles" 2>&1 >/dev/null)
        time=$(figure time <<<"$stats" | at_percentile 50)
        baseline=${baseline:-$time}
        printf "%-14s %-17s %11s %11s %10s %10s %10.2f\n" "$name" "$algorithm" \
            "$(figure placements <<<"$stats" | at_percentile 50)" \
            "$(figure backtracks <<<"$stats" | at_percentile 50)" \
            "$time" "$(figure time <<<"$stats" | at_percentile 100)" \
            "$(awk "BEGIN { print $time / $baseline }")"
    done
}

others=(propagation dancing-links mrv forward-checking backtracking)
echo "puzzles        algorithm          placements  backtracks  median ms   worst ms  × propagation"
for file in "$@"; do
    every=$(($(wc -l <"$file") / sample))
    puzzles=$(awk -v n="$every" -v most="$sample" '(n < 2 || NR % n == 0) && ++k <= most' "$file")
    compare "$(basename "$file")" "$puzzles" "${others[@]}"
done
# Naive can finish only the smallest example. It is repeated, so that the caches are warm.
line=$("$ninefold" convert "$root/assets/examples/first-steps.ron" --to line)
compare first-steps "$(for ((i = 0; i < sample; i++)); do echo "$line"; done)" "${others[@]}" naive

echo "peak kB when counting the solutions of an empty 9×9, after 1 s and after 8 s"
for algorithm in "${others[@]}" naive; do
    printf "%-17s" "$algorithm"
    for seconds in 1 8; do
        peak=$(command time -f %M timeout "$seconds" "$ninefold" count "$(printf %081d 0)" \
            --limit 1000000000000 --algorithm "$algorithm" 2>&1 | tail -n 1 || true)
        printf " %8s" "$peak"
    done
    echo
done
