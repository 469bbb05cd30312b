### Watch and Compare.

## The card

watch_refusal = You are watching
watch_refusal_detail = This board is the algorithm's.
watch_practice = This is a practice puzzle
watch_grids = It has { $power } grids to test.
watch_practice_status = Practice puzzle

## What a step did, and why

watch_flat_out = Running flat out…
watch_running = Running…
watch_running_detail = Pause to see a single step.
watch_ready = Ready
watch_ready_detail = Press Play, or take one step at a time.
watch_try = Try { $digit } in { $cell }
watch_place = Place { $digit } in { $cell }
watch_naked_single = A naked single: the cell has no other candidate.
watch_hidden_single = A hidden single: { $house } has no other place for { $digit }.
watch_deduce = { $cell } must be { $digit }
watch_solved = Solved
watch_solution = Solution { $number }
# This and the next stand for $candidates below. Two to four digits are listed.
watch_one_candidate = only { $digit }
watch_many_candidates = { $count } of them
watch_try_blindly = Is it in this row, column or box?
watch_first_cell = The first empty cell. Candidates: { $candidates }.
watch_fewest_candidates = No cell has fewer candidates: { $candidates }.
watch_no_single = No single is left. Fewest candidates: { $candidates }.

watch_untested = Nothing is tested until the grid is full.
watch_unblocked = Nothing blocks it, so it stays for now.
watch_struck_off = It is struck off the other cells of its row, column and box.

watch_blocked = { $digit } does not fit { $cell }
watch_blocked_detail = { CAPITAL($house) } has it already, in { $peer }.
watch_fails = The grid fails the test
watch_conflict = { $first } and { $second } hold the same digit.
watch_dead_end = Dead end
watch_no_candidate = { $cell } has no candidate left.
watch_no_place = { CAPITAL($house) } has no place left for { $digit }.
watch_after_solution = That was a solution. There may be more.
watch_cell_exhausted = Nothing is left to try in { $cell }.
watch_led_nowhere = It led nowhere.
watch_take_back = Take back { $digit } in { $cell }
watch_deductions_lost = { $count ->
    [one] { $count } deduction goes with it.
   *[other] { $count } deductions go with it.
}
watch_exhausted = Nothing is left to try.
watch_over = The search is over
watch_over_detail = { $count ->
    [one] It found { $count } solution in all.
   *[other] It found { $count } solutions in all.
}

## The same for dancing links. $column is one of the first two.

watch_column_of_cell = the matrix column “{ $cell } needs a digit”
watch_column_of_house = the matrix column “{ $house } needs its { $digit }”
watch_shortest_column = { CAPITAL($column) } is the shortest, with { $count } rows. This is one of them.
watch_one_row = { CAPITAL($column) } has just this row left, so the row's columns are covered.
watch_no_row = { CAPITAL($column) } has no row left to cover it.
watch_covered = Its row covers { SPELLED($count) } columns. Every other row in those is unlinked.
watch_uncovered = Its columns are uncovered, and their rows are linked in again.

## The pseudocode, and the stack of guesses

# For a screen reader.
watch_running_line = Running: { $line }
watch_stack = Guess stack
watch_stack_empty = empty
watch_stack_entry = { $cell } = { $digit }
watch_stack_more = { $count } more
# For a screen reader. $guesses are the latest ones.
watch_stack_described = Guess stack: { $guesses }

## Counters

watch_steps = Steps
watch_guesses = Guesses
watch_deductions = Deductions
watch_rejections = Rejections
watch_backtracks = Backtracks
watch_solutions = Solutions

## The key to the board's marks

legend_guess = guess
legend_deduction = deduction
legend_blocks = blocks
legend_taken_back = taken back
legend_tried = tried
legend_rejected = rejected

## The table of Compare


compare_time = Time
compare_note = { $count ->
    [one] Each runs to its first solution, for { $count } second at most. The bars are on a log scale: each notch is ten times the one before. Click a row to watch it.
   *[other] Each runs to its first solution, for { $count } seconds at most. The bars are on a log scale: each notch is ten times the one before. Click a row to watch it.
}
compare_solved = solved
compare_unsolvable = no solution
compare_unfinished = unfinished
compare_running = running…
compare_waiting = waiting
compare_at_least = { $figure }+

## The plot and the heat map

watch_heat_map = Heat map
# For a screen reader.
watch_counter = { $name }: { $count }
watch_busy = busy
watch_depths = now { $depth }, most { $deepest }
# For a screen reader.
watch_plot_described = Depth over time: { $figures }
watch_plot = Depth over time

## Controls

watch_tab = Watch
watch_compare_tab = Compare
watch_algorithm = Algorithm: { $name }
watch_pause = Pause
watch_replay = Replay
watch_play = Play
watch_to_start = Back to the start
watch_step_back = Step back
watch_step_forward = Step forward
watch_to_end = Jump to the end
watch_speed_slider = Speed
watch_speed_label = { CAPITAL($speed) }
