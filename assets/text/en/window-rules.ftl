## Choosing the kind of a puzzle

menu_kind = Kind of puzzle
menu_kind_classic = Classic
menu_draw_cages = Draw cages
menu_draw_regions = Paint regions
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
board_undrawn = not drawn yet
board_in_rule = in { $rule }

## The help sheet

sheet_drawing = Drawing cages and regions
keys_cage = Draw a cage
keys_cage_how = Drag, or Shift and the arrows; then type its total
keys_next_cage = Next cell with no cage
keys_next_cage_how = Enter
keys_bare_cage = A cage with no total
keys_bare_cage_how = Select its cells, then 0
keys_region = Paint a region
keys_region_how = Drag, or type each cell's region
keys_undraw = Remove a cage, or a cell from its region
keys_undraw_how = Delete
