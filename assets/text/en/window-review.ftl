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
review_no_grid_detail = If the picture shows a 9×9 puzzle, drag the four dots to its corners. Then press Read the grid.
review_no_square = The dots make no square
review_no_digits = No digits were found there
review_move_corners = Move the corners
review_or_other_grid = Or click another outlined grid.
review_settled = { $cell } is settled by the rules ({ $number } of { $count })
review_doubtful = { $cell } is doubtful ({ $number } of { $count })
review_keys = Type the digit, or press Tab.
review_was_read = It was read as { $reading }.
review_confidence = Read with { $percent }% confidence.
review_is_empty = { $cell } is empty
review_is_clue = { $cell } is clue { $digit }
review_is_answer = { $cell } is answer { $digit }
review_clues_read = { $clues ->
    [one] { $clues } clue read
   *[other] { $clues } clues read
}
review_both_read = { $clues ->
    [one] { $answers ->
        [one] { $clues } clue and { $answers } answer read
       *[other] { $clues } clue and { $answers } answers read
    }
   *[other] { $answers ->
        [one] { $clues } clues and { $answers } answer read
       *[other] { $clues } clues and { $answers } answers read
    }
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
review_next_mark = Next marked cell
review_discard = Discard
review_accept_and_check = Accept and check
review_accept = Accept
review_straight_picture = The straightened picture
