### The review of a picture.

## The card

review_read_first = Read the grid first, or press Escape.
review_accept_first = Accept what was read first, or press Escape to leave it for later.
review_refusal = A picture is under review
review_drag_dots = Drag the four dots to the grid's corners, then press Read the grid.
review_progress = Reading the picture…
review_no_grid = No Sudoku grid was found
review_blank_grid = The grid is empty
review_illegible = No Sudoku's digits could be read
review_other_rule = The grid has a rule that Ninefold cannot read
review_no_grid_detail = If the picture shows a puzzle, drag the four dots to its corners. Then press Read the grid.
review_no_square = The dots make no square
review_no_digits = No digits were found there
review_move_corners = Move the corners
review_or_other_grid = Or click another outlined grid.
review_settled = { $cell } is settled by the rules ({ $number } of { $count })
review_doubtful = { $cell } is doubtful ({ $number } of { $count })
review_keys = Type the digit, or press Tab.
review_cage_keys = Type the total, or select the cage's cells first. Then press Enter.
review_region_keys = Choose a region below, and click its cells. Then press Enter.
review_was_read = It was read as { $reading }.
review_confidence = Read with { $percent }% confidence.
review_is_empty = { $cell } is empty
review_is_clue = { $cell } is clue { $digit }
review_is_answer = { $cell } is answer { $digit }
# $given is such as "30 clues" or "28 cages · 2 clues".
review_given_read = { $given } read
review_both_read = { $answers ->
    [one] { $given } and { $answers } answer read
   *[other] { $given } and { $answers } answers read
}
review_kind = Kind: { $kind }.
review_copied = All are handwritten, so they count as clues.
review_may_have_a_rule = This puzzle may have another rule
review_may_be_misread = { $count ->
    [one] { $count } cell may be misread
   *[other] { $count } cells may be misread
}
review_other_grids = For another grid in the picture, press Corners.
review_broken = The clues have no single solution, so compare them with the picture.
review_no_doubt = No cell is in doubt.
review_still_marked = { $count ->
    [one] { $count } cell still marked.
   *[other] { $count } cells still marked.
}

## Moving the corners

review_read = Read the grid
review_back = Back
review_whole_picture = The whole picture
review_corner = Corner { $number }

## Buttons

review_switch = Switch clue and answer
review_corners = Corners
review_next_mark = Next marked
review_empty_marks = Empty marked
review_cages = Cages
review_regions = Regions
review_confirm = It is right
offer_switch_all = They are answers (S)
review_discard = Discard
review_accept_and_check = Accept and check
review_accept = Accept
review_straight_picture = The straightened picture
