#!/usr/bin/env bash
# Races `generate` against QQwing and Solo, and `rate` against another rater, all on one thread.
# Usage: benches/logic-peers.sh [PUZZLES RATER...]
# PUZZLES has a puzzle at the start of each line. RATER is a command that reads them, and prints a line for each.
set -euo pipefail
root=$(dirname "$0")/..
source "$root/benches/figures.sh"
scratch=$(mktemp -d)
trap 'rm -r "$scratch"' EXIT
cargo build --release --quiet --manifest-path "$root/Cargo.toml"
ninefold=${CARGO_TARGET_DIR:-$root/target}/release/ninefold

# Times a command into the file $1, and makes sure that it prints $2 lines.
turn() {
    time_into "$scratch/$1" "${@:3}" >"$scratch/lines"
    (($(wc -l <"$scratch/lines") == $2))
}

# The median milliseconds to a puzzle in the file $1, whose turns had $2 each.
each() {
    calculate "$(at_percentile 50 <"$scratch/$1") * 1000 / $2"
}

count=100
echo "level    QQwing's level  ms a puzzle  QQwing's ms  × ninefold's time"
for pair in easy:any easy:easy medium:intermediate hard:expert expert:expert extreme:expert; do
    for seed in {1..5}; do
        turn "$pair.ours" $count "$ninefold" generate --level "${pair%:*}" --count $count --seed "$seed" \
            --symmetry half-turn --to line --threads 1
        turn "$pair.theirs" $count qqwing --generate $count --difficulty "${pair#*:}" --symmetry rotate180 --one-line
    done
    printf '%-8s %-15s %11.2f %12.1f %18.1f\n' "${pair%:*}" "${pair#*:}" "$(each "$pair.ours" $count)" \
        "$(each "$pair.theirs" $count)" "$(median_ratio "$scratch/$pair".{theirs,ours})"
done

# Solo's levels are trivial, basic, intermediate, advanced, extreme and unreasonable. It finds no extreme killer.
count=20
echo "kind      level    Solo's  ms a puzzle  Solo's ms  × ninefold's time"
for kind in killer:3x3k jigsaw:9j diagonal:3x3x; do
    for pair in easy:b medium:i hard:a expert:e extreme:u; do
        [[ $kind$pair == killer*:e ]] && pair=expert:u
        for seed in {1..5}; do
            turn "$kind$pair.ours" $count "$ninefold" generate --variant "${kind%:*}" --level "${pair%:*}" \
                --count $count --seed "$seed" --to json --threads 1
            turn "$kind$pair.theirs" $count "${SOLO:-/usr/games/sgt-solo}" --generate $count "${kind#*:}d${pair#*:}#$seed"
        done
        printf '%-9s %-8s %-7s %11.2f %10.1f %18.1f\n' "${kind%:*}" "${pair%:*}" "${pair#*:}" "$(each "$kind$pair.ours" $count)" \
            "$(each "$kind$pair.theirs" $count)" "$(median_ratio "$scratch/$kind$pair".{theirs,ours})"
    done
done

(($# > 1)) || exit 0
grep -v '^#' "$1" | cut -f 1 >"$scratch/puzzles"
count=$(wc -l <"$scratch/puzzles")
for _ in {1..3}; do
    turn rate.ours "$count" "$ninefold" rate --threads 1 <"$scratch/puzzles"
    turn rate.theirs "$count" "${@:2}" <"$scratch/puzzles"
done
printf 'rating: %.2f ms a puzzle against %.0f ms, %.0f× as fast\n' "$(each rate.ours "$count")" \
    "$(each rate.theirs "$count")" "$(median_ratio "$scratch"/rate.{theirs,ours})"
