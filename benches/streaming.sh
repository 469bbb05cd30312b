#!/usr/bin/env bash
# Measures how `count` and `solve` stream a collection: over two cores, at ten times the length,
# and in what share of the time they only read and print. It needs perf and GNU time.
# Usage: benches/streaming.sh FILE, with one 9×9 puzzle to a line.
set -euo pipefail
root=$(dirname "$0")/..
source "$root/benches/figures.sh"
turns=11
scratch=$(mktemp -d)
trap 'rm -r "$scratch"' EXIT

cargo build --release --quiet --manifest-path "$root/Cargo.toml"
ninefold=${CARGO_TARGET_DIR:-$root/target}/release/ninefold
repeat_to "$1" 200000 >"$scratch/short"
repeat_to "$1" 2000000 >"$scratch/long"

megabytes() {
    calculate "$(env time -f %M "$@" 2>&1 >/dev/null) / 1024"
}

# Every sample counts as reading and printing, unless the solver is on its stack.
# The kernel is inlined into a function of fearless_simd, which perf cannot always unwind from.
share_outside_solver() {
    perf record --quiet --call-graph dwarf,1024 --output "$scratch/samples" "$@" >/dev/null
    perf script --input "$scratch/samples" --no-inline --fields ip,sym 2>/dev/null |
        awk -v RS= '!/ninefold::solve::|fearless_simd/ { outside++ } END { print 100 * outside / NR }'
}

echo "command          read, print %  two cores ×  10 × input ×  MB  MB at 10 ×"
for words in "count --limit 2" "solve --to line" "solve"; do
    read -ra command <<<"$words"
    command=("$ninefold" "${command[@]}")
    rm -f "$scratch"/{one,two,tenth}
    for ((turn = 0; turn < turns; turn++)); do
        time_into "$scratch/one" "${command[@]}" --threads 1 "$scratch/long" >/dev/null
        time_into "$scratch/two" "${command[@]}" --threads 2 "$scratch/long" >/dev/null
        time_into "$scratch/tenth" "${command[@]}" --threads 2 "$scratch/short" >/dev/null
    done
    printf '%-16s %13.1f %12.2f %13.1f %3.0f %11.0f\n' "$words" \
        "$(share_outside_solver "${command[@]}" --threads 1 "$scratch/long")" \
        "$(median_ratio "$scratch/one" "$scratch/two")" "$(median_ratio "$scratch/two" "$scratch/tenth")" \
        "$(megabytes "${command[@]}" "$scratch/short")" "$(megabytes "${command[@]}" "$scratch/long")"
done
