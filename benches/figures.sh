# Arithmetic that the benchmarks share. Source it.

# The value at percentile $1 of the numbers on standard input.
at_percentile() {
    sort -g | awk -v p="$1" '{ v[NR] = $1 } END { print v[int((NR - 1) * p / 100) + 1] }'
}

# The same, from microseconds to milliseconds.
percentile() {
    at_percentile "$1" | awk '{ printf "%.2f", $1 / 1000 }'
}
