### The textbook algorithms.

## Each has a name, a summary for --help, and its idea in two plain sentences for the window.

algorithm_naive = Naive
algorithm_naive_summary = Fills every empty cell, and only then tests the whole grid
algorithm_naive_idea = Fills every empty cell, and only then tests the whole grid. If that fails, it counts on to the next grid like an odometer.

algorithm_backtracking = Backtracking
algorithm_backtracking_summary = Puts the lowest digit that fits in the first empty cell
algorithm_backtracking_idea = Puts the lowest digit that fits in the first empty cell. Where none fits, it goes back to its last guess and tries the next digit.

algorithm_forward_checking = Forward checking
algorithm_forward_checking_summary = Keeps track of the candidates of every empty cell as it guesses
algorithm_forward_checking_idea = Keeps track of the candidates of every empty cell as it guesses. It backs up as soon as any cell, however far ahead, has none left.

algorithm_mrv = Minimum remaining values
algorithm_mrv_summary = Guesses in the cell with the fewest candidates, or “minimum remaining values”
algorithm_mrv_idea = Known as MRV: it guesses in the cell with the fewest candidates. A guess there is likeliest to be right, and a wrong one fails soonest.

algorithm_propagation = Propagation
algorithm_propagation_summary = Fills in each cell with one candidate, and each digit with one place in a house
algorithm_propagation_idea = Fills in each cell with one candidate, and each digit with one place in a house. It guesses only when none of these is left.

algorithm_dancing_links = Dancing links
algorithm_dancing_links_summary = Knuth’s Algorithm X meets each need once: a digit per cell, a place per digit
algorithm_dancing_links_idea = Its matrix has a row for each digit in each cell, and a column for each need, such as “box 1 needs a 4”. It picks rows that cover every column once.

## Pseudocode. A line has room for about 28 letters.

code_solve = solve():
code_if_full = if the grid is full: done
code_test = if the grid is full: test it
code_if_stuck = if a cell is stuck: return
code_if_single = while a single: place it
code_first_cell = take the first empty cell
code_fewest = take the narrowest cell
code_each_digit = for each digit:
code_each_candidate = for each candidate:
code_if_blocked = if it clashes: skip it
code_place = place it, and solve()
code_take_back = take it back
code_if_covered = if all is covered: done
code_shortest_column = take the shortest column
code_if_no_row = if it has no row: return
code_if_one_row = if one: cover, and go on
code_each_row = for each of its rows:
code_cover = cover, and solve()
code_uncover = uncover

## How long the naive algorithm would take

algorithm_hopeless = Naive cannot finish in a lifetime
algorithm_slow = Naive needs a long time for this
# $power and $about are the same number, written as "9^47" and as "7.1 × 10^44".
algorithm_grids = { $cells ->
    [one] Its { $cells } empty cell makes { $power } grids, about { $about }.
   *[other] Its { $cells } empty cells make { $power } grids, about { $about }.
}
# $amount is at least 2, and may be written as a power.
algorithm_time = { $unit ->
    [years] At ten million a second, that is { $amount } years.
    [days] At ten million a second, that is { $amount } days.
    [hours] At ten million a second, that is { $amount } hours.
   *[minutes] At ten million a second, that is { $amount } minutes.
}
# "7.1 × 10^44", with spaces that do not break.
algorithm_scientific = { $factor }{ "\u00A0" }×{ "\u00A0" }{ $power }

algorithm_knows_only_houses = the textbook algorithms know only rows, columns and other groups that hold every digit once, and this puzzle has further rules ({ $kind })
