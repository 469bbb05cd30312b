#!/usr/bin/env bash
# Measures `count --limit 2 --threads 1` on sets of 9×9 puzzles, in turns with other solvers.
# Usage: benches/throughput.sh FOLDER [PEER...]
# FOLDER holds easy.txt, 17-clue.txt, hard.txt and hardest.txt. A fifth set is made by `qqwing` for
# each run, so nothing is tuned to it. A peer is a program that reads one puzzle to a line, and
# prints 0, 1 or 2 for each. The `sudoku` crate is always one of them.
set -euo pipefail
root=$(dirname "$0")/..
source "$root/benches/figures.sh"
folder=$1 turns=11
scratch=$(mktemp -d)
trap 'rm -r "$scratch"' EXIT

target=${CARGO_TARGET_DIR:-$root/target}
cargo build --release --quiet --manifest-path "$root/Cargo.toml"
RUSTFLAGS='-C target-cpu=native' cargo build --release --quiet \
    --manifest-path "$root/benches/sudoku-crate/Cargo.toml" --target-dir "$target/peers"

ninefold() { "$target/release/ninefold" count --limit 2 --threads 1; }
portable() { NINEFOLD_PORTABLE=1 ninefold; }
sudoku() { "$target/peers/release/sudoku-crate-peer"; }
solvers=(ninefold portable sudoku "${@:2}")

cp "$folder"/{easy,17-clue,hard,hardest}.txt "$scratch"
qqwing --generate 3000 --one-line >"$scratch/new.txt"

echo "set       solver          µs a puzzle  × ninefold's time"
# Each set is repeated until starting a program is no part of its time.
for set in new:150000 easy:300000 17-clue:245760 hard:36650 hardest:5640; do
    name=${set%:*} count=${set#*:}
    repeat_to "$scratch/$name.txt" "$count" >"$scratch/puzzles"
    for ((turn = 0; turn < turns; turn++)); do
        for number in "${!solvers[@]}"; do
            time_into "$scratch/$name.$number" "${solvers[number]}" <"$scratch/puzzles" >"$scratch/counts.$number"
            cmp <(tr -d + <"$scratch/counts.0") <(tr -d + <"$scratch/counts.$number")
        done
    done
    for number in "${!solvers[@]}"; do
        times=$scratch/$name.$number
        printf '%-9s %-15s %11.2f %18.2f\n' "$name" "$(basename "${solvers[number]}")" \
            "$(calculate "$(at_percentile 50 <"$times") * 1e6 / $count")" \
            "$(median_ratio "$times" "$scratch/$name.0")"
    done
done
