## Choosing the kind of a puzzle

menu_kind = Kind of puzzle
menu_kind_classic = Classic
menu_draw_cages = Draw cages
menu_draw_regions = Paint regions
menu_draw_rules = Draw other rules
menu_setter_tools = Setter's tools
menu_show_rules = Rules
menu_rules_of_notes = Make the notes rules
kind_classic = classic
kind_changed = The puzzle is now: { $kind }
kind_refused = The rules stay as they were
kind_has_no_boxes = a { $size }×{ $size } grid has no boxes, so it can only be a jigsaw
kind_samurai_needs_nine = a samurai is made of 9×9 grids
kind_first_grid_kept = Only the top left grid is here. Undo brings back the rest.
watch_cannot = This puzzle cannot be watched

## Drawing

draw_done = Done
draw_cages_how = Drag over a cage's cells, and type its total
draw_cages_how_detail = By keyboard, hold Shift with the arrows, type the total, and press Enter for the next cage. To change a total, click its cage and type. Delete removes a cage.
draw_all_caged = Every cell has a cage
draw_all_caged_detail = Press Done. To change a total, click its cage and type.
draw_totals_off = A total is wrong
draw_totals_off_detail = Click its cage and type it again, or have it found for you.
draw_uncaged = { $count ->
    [0] Every cell has a cage
    [one] { $count } cell has no cage
   *[other] { $count } cells have no cage
}
draw_totals_short = Totals: { $sum } of { $wanted }, { $gap } short
draw_totals_right = Totals: { $sum }, as they should be
draw_totals_over = Totals: { $sum } of { $wanted }, { $gap } too many
draw_regions_how = Drag over the cells of each region
draw_regions_how_detail = When one is full, the next drag starts another. Or type each cell's region, row by row. Delete takes a cell out.
draw_unpainted = { $count ->
    [0] Every cell has a region
    [one] { $count } cell has no region
   *[other] { $count } cells have no region
}
draw_region_count = { $count }/{ $wanted }
draw_region_spoken = Region { $number }, { $count } of { $wanted } cells

draw_rules_how = Choose a rule to draw, or tick one for the whole board
draw_rules_how_detail = To remove one, click any of its cells and press Delete.
draw_rule_detail = By keyboard, hold Shift with the arrows, or press Space at each cell. Enter starts the next one. Delete removes the one at the cursor.
draw_another_rule = Choose another rule

## The panel of rules

rules_set_by = Set by { $name }
rules_setters_name = The setter's name
rules_setters_words = In the setter's words
solve_by_file = This is the file's solution

## The setter's tools

setter_counting = Counting solutions…
setter_count = { $count ->
    [0] No solution
    [one] One solution
   *[other] { $count } solutions
}
setter_count_at_least = { $count ->
    [0] No solution found in time
    [one] At least one solution
   *[other] At least { $count } solutions
}
setter_no_solution = Undo the last change, or have the cause found for you.
setter_candidates = { $is_cut_short ->
    [true] Time ran out, so some of the small digits may be in no solution.
   *[false] Each small digit is in some solution.
}
setter_seeking_spare = Looking for clues that could go…
setter_spare_clues = { $count ->
    [one] The framed clue could go.
   *[other] Any one of the { $count } framed clues could go.
}
setter_spare_rules = Each of these could go, one at a time: { $rules }.
setter_more_rules = { $count } more
setter_nothing_spare = No clue can go.

## The card

found_uncaged = { $count ->
    [one] One cell has no cage.
   *[other] { $count } cells have no cage.
}
card_opened_without_a_rule = A rule may be missing
card_regions_undrawn = The regions are not finished
card_regions_undrawn_detail = Until they are, only rows, columns and the painted cells are checked.
card_typing_order = { $by_rows ->
    [true] Typing goes along the rows of the whole board, and skips the holes.
   *[false] Typing goes grid by grid: top left, top right, middle, and then the bottom two.
}
offer_typing_order = { $by_rows ->
    [true] Type row by row
   *[false] Type grid by grid
}
card_candidates_decide = Its candidates would decide it
card_candidates_decide_detail = The clues alone have several solutions. If the small digits are part of the puzzle, it has one.
sums_cage = { $count ->
    [one] { $total } in one cell
   *[other] { $total } in { SPELLED($count) } cells
}
sums_more = …
sums_selected = These { $count } cells sum to { $sum }
sums_selected_so_far = These { $count } cells have { $sum } so far
sums_left_out = { $count ->
    [one] That counts whole cages and digits, and leaves out one empty cell.
   *[other] That counts whole cages and digits, and leaves out { $count } empty cells.
}

## For a screen reader

board_redrawn = changed by the repair
board_spare = could go
board_undrawn = not drawn yet
board_in_rule = in { $rule }

## The help sheet

sheet_drawing = Drawing rules
keys_cage = Draw a cage
keys_cage_how = Drag, or Shift and the arrows; then type its total
keys_next_cage = Next cell with no cage
keys_next_cage_how = Enter
keys_bare_cage = A cage with no total
keys_bare_cage_how = Select its cells, then 0
keys_region = Paint a region
keys_region_how = Drag, or type each cell's region
keys_rule = Draw another rule
keys_rule_how = Drag, or Shift and the arrows, or Space at each cell; then type any number
keys_next_rule = Start the next one
keys_undraw = Remove a rule, or a cell from its region
keys_undraw_how = Delete
