### The card and the status line during play.

## Examples

example = { $name ->
    [gentle] Gentle (9×9)
    [tough] Tough (9×9)
    [first-steps] First steps (4×4)
    [coffee-break] Coffee break (6×6)
    [killer] A first killer
    [jigsaw] Odd shapes (jigsaw)
    [diagonal] Corner to corner (diagonal)
    [windoku] Four windows (windoku)
    [samurai] Five in one (samurai)
    [mixed] A little of each (mixed rules)
   *[long-weekend] Long weekend (16×16)
}

## The speed of Watch

watch_speed = { $count ->
    [one] { $count } step a second
   *[other] { $count } steps a second
}
watch_speed_flat_out = flat out

## The open puzzle

untitled = Untitled
card_opened_as_classic = Opened as classic Sudoku
card_opened_as_samurai = Opened as one samurai
card_lone_digits = Lone digits opened as clues
card_lone_digits_detail = Among pencil marks, a clue, an answer and a lone note look alike. To change one, select it and use Edit → Turn into answers or notes.

## The status line

status_uncounted = too hard to count at a glance
status_counting = counting solutions…
status_unique = one solution
status_several = several solutions
status_unsolvable = no solution
status_conflicting = no solution: clues conflict
status_short_rating = { CAPITAL($level) }, { $score }
status_blank = No clues yet
status_unrated = too hard to rate at a glance
status_clues = { $count ->
    [one] { $count } clue
   *[other] { $count } clues
}

## What is wrong now, or what to do next

card_holding_digit = Click cells to put { $digit } in them
card_holding_digit_detail = Click { $digit } on the pad again to stop.
card_holding_colour = Click cells to colour them
card_holding_colour_detail = Click the colour again to stop.
card_holding_eraser = Click cells to erase them
card_holding_eraser_detail = Click Erase again to stop.
card_solution_shown = Solution shown
card_solution_shown_detail = The slanted digits are the solver's.
card_blank = Copy a puzzle
card_blank_detail = Type its clues row by row, with Space for an empty cell. Or click a cell, then a digit.
card_clues_complete = The clues have one solution
card_clues_complete_detail = Press Solve, or work it out here, or have your own answers checked.
card_copying = Copying answers from paper
card_copying_detail = Type whole rows, clues and all, with Space for an empty cell. Then press Check.
card_making_corner_notes = Making corner notes
card_making_corner_notes_detail = They say where a digit may go in its box. Check and Hint pass over them.
card_colouring_notes = Colouring notes
card_colouring_notes_detail = A digit puts a { $colour } behind its note, or takes it off.
card_entering_clues = Entering clues
card_entering_clues_detail = Space skips a cell, and Backspace goes back. Then press Solve, or choose Answers to work it out.
card_entering_answers = Entering answers
card_entering_answers_detail = Click a cell, then a digit. For notes, right-click a cell or press Space.
card_making_notes = Making notes
card_making_notes_detail = A digit adds its note, or removes it. Drag to select several cells.
card_valid_detail = Every row, column and box holds each digit once.
card_valid = A valid Sudoku
card_finished = You solved it
card_all_answers_right = Every answer is right.
card_solver_gave = { $count ->
    [one] The solver gave { $count } digit.
   *[other] The solver gave { $count } digits.
}
card_result_time = Time { $time }
card_result_hints = { $count ->
    [0] no hints
    [one] { $count } hint
   *[other] { $count } hints
}
card_result_mistakes = { $count ->
    [0] no mistakes
    [one] { $count } mistake
   *[other] { $count } mistakes
}
card_result_since_opening = Hints and mistakes count from when it was first opened here.
card_paused = Paused
card_board_hidden = The board is hidden
card_board_hidden_detail = Click it, or type any digit, to bring it back.
card_conflicts = { $count ->
    [one] { $count } conflict
   *[other] { $count } conflicts
}
card_conflict_detail = { CAPITAL($conflict) }.

## Tools that wait for a digit, shading and checkpoints

card_remove_which = Which note?
card_remove_which_detail = Type its digit, or click it on the pad. It leaves the selected cells.
card_shade_which = Which digit?
card_shade_which_detail = Type it, or click it on the pad, to shade the cells where it can go.
card_shading_digit = Where { $digit } can go
card_shading_pairs = Cells with two candidates
card_shaded = { $count ->
    [0] There is no such cell.
    [one] { $count } cell is shaded.
   *[other] { $count } cells are shaded.
}
card_checkpoint = { $number ->
    [1] Trying from a checkpoint
   *[other] Trying from checkpoint { $number }
}
card_checkpoint_detail = { $count ->
    [0] What you enter from now on gets a row of dots.
    [one] { $count } cell has an entry since then. It has a row of dots.
   *[other] { $count } cells have entries since then. They have a row of dots.
}
card_checkpoint_returned = Back at the checkpoint
card_checkpoint_dropped = Kept, and the checkpoint is gone

## Edits of the whole board

card_notes_cleared = Notes cleared
card_colours_cleared = Colours cleared
card_restarted = Restarted
card_restarted_detail = Only the clues are left.
card_cleared = Board cleared
card_cleared_detail = Type the clues of the next puzzle.

## Digits typed over clues

card_dispute_facts = You typed { $typed } at { $cell }, where the clue is { $clue }.
card_dispute = A digit disagrees with a clue
card_dispute_advice = Which is on the paper?
card_disputes = { $count ->
    [one] { $count } digit disagrees with a clue
   *[other] { $count } digits disagree with clues
}
card_disputes_advice = If you lost your place, type again from that row on.

## Turning digits into another kind

card_nothing_to_turn = Nothing to turn
card_nothing_to_turn_detail = Select the cells that were typed as the wrong kind, then try again.
card_turned_into_clues = { $count ->
    [one] Turned into { $count } clue
   *[other] Turned into { $count } clues
}
card_turned_into_answers = { $count ->
    [one] Turned into { $count } answer
   *[other] Turned into { $count } answers
}
card_turned_into_notes = { $count ->
    [one] Turned into { $count } note
   *[other] Turned into { $count } notes
}

## Why a key or a click did nothing

card_cell_is_full = That cell has a digit
card_cell_is_full_detail = Erase it to make notes there.
card_no_such_note = That digit is not noted there
card_no_such_note_detail = Make the note first, then colour it.
card_cell_is_clue = That is a clue
card_cell_is_clue_detail = To correct it, switch to Clues. Your answers will be kept.
card_no_such_digit = There is no { $digit } here
card_no_such_digit_detail = This { $size } board takes the digits from { $lowest } to { $highest }.
card_last_cell = That was the last cell
card_last_cell_detail = If the paper has more, one key too many went in somewhere. Click a cell to go on from there.

## Trouble with Ninefold's own folder

card_folder_unwritable = Ninefold cannot write to its folder: { $cause }.
card_no_settings = Settings are not kept

## For any card

card_cut_short = The search was cut short, so this may not be the whole story.
# A cause, such as "line 3, column 7: …", as a sentence of its own.
card_cause = { CAPITAL($cause) }.

## Buttons on the card

button_cancel = Cancel
offer_copy_board = Copy with answers
offer_dismiss = Dismiss
offer_edit_clues = Switch to Clues
offer_go_to = Go to { $cell }
offer_example = Try an example
offer_open = Open a photo or file…
offer_play = Work it out
offer_stop_copying = Stop copying
offer_another = Another { $level } puzzle
offer_shade = Shade { $digit }
offer_drop_checkpoint = Keep it all
offer_type_path = Type a path instead
offer_change_clue = Make it { $digit }
offer_keep_clues = I mistyped
offer_first_repair = Change it
offer_check_again = Check again
button_close = Close
offer_diagnose = Find out more
offer_refill_notes = Refill those notes
offer_show_count = Show how many
offer_show_boxes = Show boxes
offer_show_cells = Show cells
offer_show_digits = Show digits
offer_hide_digits = Hide digits
offer_show_solutions = See the solutions
offer_no_repair_fits = None of these
offer_show_corrections = Show what mends it
offer_show_repairs = Compare clues
offer_trust_clues = The clues are right
offer_first_solution = Step through them
offer_previous_solution = Previous
offer_next_solution = Next
offer_hint_technique = What to look for
offer_hint_cell = Show the cell
offer_hint_reasoning = Show the reasoning
offer_show_why = Show why
offer_hint_apply = Apply
offer_hint_erase = Erase it
offer_hint_refill = Refill the notes
offer_hint_next = Next hint
offer_next_mistake = Next mistake
offer_practise = Try one it can finish
offer_own_puzzle = Back to my puzzle
offer_search_on = Find the next solution
offer_stop_watching = Stop watching

## File dialogs

dialog_open = Open a puzzle
dialog_save = Save the puzzle
dialog_export = Export
dialog_own_files = Ninefold puzzles
