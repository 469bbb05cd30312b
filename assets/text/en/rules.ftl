## The kinds of puzzle, as they stand inside a sentence

kind_samurai = samurai
kind_overlapping = overlapping grids
kind_jigsaw = jigsaw
kind_killer = killer
kind_diagonal = diagonal
kind_windoku = windoku
kind_extra_regions = extra regions
kind_candidates = given candidates

kind_label = { CAPITAL($kind) }
kind_with_size = { $size }×{ $size } { $kind }
status_cages = { $count ->
    [one] { $count } cage
   *[other] { $count } cages
}

## Shapes and regions

house_of_grid = { $house } of grid { $number }
house_region = region { $number }
overlapping_sentence = Each grid is a Sudoku of its own, and shares the cells where it overlaps another.
jigsaw_sentence = Each region with a thick border holds every digit once.

## Cages

cage_name = the cage at { $cell }
cage_name_with_total = the { $total } cage at { $cell }
cage_sentence = The digits in a dashed cage all differ, and sum to the total in its corner.
cage_empty = a cage has no cells
cage_too_large = the cage at { $cell } has { $count } cells, and there are only { $limit } different digits
cage_impossible = { $count ->
    [one] the cage at { $cell } cannot sum to { $total }, since one digit makes { $least } to { $most }
   *[other] the cage at { $cell } cannot sum to { $total }, since { SPELLED($count) } different digits make { $least } to { $most }
}
cage_wrong_sum = the cage at { $cell } sums to { $sum }, not { $total }
cage_over = the cage at { $cell } is not full, and already sums to { $sum } of its { $total }
cage_out_of_reach = { $count ->
    [one] the cage at { $cell } needs { $rest } more to make { $total }, and its last cell cannot give that
   *[other] the cage at { $cell } needs { $rest } more to make { $total }, and its { SPELLED($count) } empty cells cannot give that
}

## Diagonals, windows and extra regions

diagonal_falling = the falling diagonal
diagonal_rising = the rising diagonal
diagonal_sentence = Each marked diagonal holds every digit once.
windows_name = the windows
window_name = the window at { $cell }
windows_sentence = Each shaded window holds every digit once.
windows_do_not_fit = a { $size }×{ $size } grid has no windows
extra_region_name = the extra region at { $cell }
extra_region_sentence = No digit repeats in a shaded region.
extra_region_size = an extra region needs 2 to { $limit } cells, and this one has { $count }

## Given candidates

candidates_name = the cells given as { $digits }
candidates_sentence = Each cell holds one of its given candidates.
candidates_broken = the given candidates allow { $digits } in { $cell }, and not { $digit }

## Why rules do not fit together. Each is a clause.

rules_bad_size = a grid has { $sizes } cells to a side, not { $size }
rules_bad_grid_count = a board has 1 to { $limit } grids, not { $count }
rules_grid_too_far = the grid at { $corner } reaches past the largest board, of { $limit }×{ $limit }
rules_grids_adrift = the grids must start in row 1 and in column 1
rules_bad_boxes = boxes of { $rows }×{ $columns } do not fit these grids of { $size }×{ $size }
rules_bad_region_count = the board needs { $wanted } regions, not { $count }
rules_bad_region_cell = { $cell } is off the board, or in two regions
rules_region_size = { $count ->
    [one] region { $number }, at { $first }, has one cell, not { $wanted }
   *[other] region { $number }, at { $first }, has { $count } cells, not { $wanted }
}
rules_region_empty = region { $number } has no cells
rules_cell_off_board = { $cell } is off the board
rules_cell_twice = { $cell } is named twice in one rule
rules_bad_digits = a rule's digits must be some of those that the board has
rules_too_many = a puzzle may have at most { $limit } rules
rules_too_many_houses = a puzzle may have at most { $limit } extra regions, windows and diagonals
read_boxes_and_regions = a board has boxes or regions, and this one has both

## Totals

totals_off = The totals sum to { $sum }, and should sum to { $wanted }.

## What the setters' rules share. A clause that ends in _broken says what is wrong.

kind_mixed = mixed rules
rules_digit_in = the { $digit } in { $cell }
rules_line_extent = from { $first } to { $last }
rules_place_on_line = { $rule }, as cell { $number } of { $count }
rules_line_too_short = a line needs at least two cells
rules_line_too_long = a line may have at most { $limit } cells
rules_not_an_edge = this rule stands between two cells that share an edge
rules_bad_number = this rule takes a number from { $least } to { $most }, not { $number }
rules_needs_one_grid = a clue outside the grid needs a board of one grid
rules_not_at_the_edge = a clue outside the grid must start at the edge, and { $cell } is not there
rules_too_long = { $rule } has { $count } cells, and there are only { $limit } different digits
rules_wrong_sum = { $rule } sums to { $sum }, not { $total }
rules_sum_too_high = { $rule } sums to at least { $least }, which is more than { $highest }
rules_sum_too_low = { $rule } sums to at most { $most }, which is less than { $lowest }
classic_sentence = Each row, column and box holds every digit once.
lines_sentence = Each row and column holds every digit once.
tool_cell_advice = Click each cell, or press Space on it.
tool_edge_advice = Drag from one cell to its neighbour.
tool_line_advice = Drag along the line.
extra_region_tool = Extra region
extra_region_advice = Drag over its cells.
