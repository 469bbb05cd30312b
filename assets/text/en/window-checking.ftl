### Solve and Check in the window.

## Answers and notes

found_none_in_time = No mistake found
found_cell_right = { $cell } is right
found_notes_fine = The notes in { $cell } are fine
found_cells_fine = All is well in these cells
found_one_solution = The clues have one solution.
found_no_answers = No answers to check yet
found_no_mistake_but_doubts = No mistake among the clear answers
found_doubtful = { $count ->
    [one] { $count } cell is unclear in the picture, and is not judged until you confirm it.
   *[other] { $count } cells are unclear in the picture, and are not judged until you confirm them.
}
# Each stands under a small picture of the cell, and says what that was read as.
found_crop = { $is_doubtful ->
    [true] { $cell }: { $digit }?
   *[false] { $cell }: { $digit }
}
found_crop_of_empty = { $cell }: ?
found_right_so_far = All right so far
found_right_so_far_detail = { $count ->
    [one] No mistakes, and { $count } cell to go.
   *[other] No mistakes, and { $count } cells to go.
}
found_notes_kept = Wherever you have notes, they include the true digit.
found_better_clues = A small change of clues would fit your answers better.
# $repair is such as "change r1c3 from 7 to 4".
found_repair_fits = If you { $repair }, every answer is right.
found_repair_helps = { $count ->
    [one] If you { $repair }, you have only { $count } mistake.
   *[other] If you { $repair }, you have only { $count } mistakes.
}
found_miscopy = A clue may be miscopied
found_miscopy_in_variant = Something may be miscopied
found_unpainted = The regions are not all painted yet.
found_if_clues_right = { $count ->
    [one] If the clues are right, you have { $count } mistake.
   *[other] If the clues are right, you have { $count } mistakes.
}
found_only_notes = No mistakes, but check your notes
found_lost_notes = { $count ->
    [one] The notes in { $count } cell have lost the true digit.
   *[other] The notes in { $count } cells have lost the true digit.
}
found_mistakes = { $count ->
    [one] { $count } mistake
   *[other] { $count } mistakes
}
found_also_lost_notes = { $count ->
    [one] Also, the notes in { $count } cell have lost the true digit.
   *[other] Also, the notes in { $count } cells have lost the true digit.
}
found_only_selected = Only the selected cells were checked.
found_boxes = { $count ->
    [one] Look in the outlined box ({ $numbers }).
   *[other] Look in the outlined boxes ({ $numbers }).
}
found_notes_unjudged = Your notes are not judged, since they do not list the candidates of most cells.
found_notes_framed = They have a dashed frame.
found_circled = { $count ->
    [one] It is circled.
   *[other] They are circled.
}
found_framed_and_circled = They have a dashed frame. Mistakes are circled.
found_slanted = { $count ->
    [one] The right digit is slanted.
   *[other] The right digits are slanted.
}

## Broken or doubted clues

found_compare_first = Compare { $cell } with the paper first.
found_repairs_advice = Point at a repair to see it, and click to apply it.
found_invalid = Not a valid Sudoku
found_several_miscopies = More than one clue may be miscopied.
found_no_repair = No single repair was found.
found_contradiction_in_variant = Compare the rules with the original, starting at any shaded cells.
found_contradiction = { $count ->
    [one] The { $count } shaded clue cannot all be right: compare them with the original.
   *[other] The { $count } shaded clues cannot all be right: compare them with the original.
}
found_clues_conflict = The clues conflict
found_no_solution = No solution
found_differing = { $count ->
    [one] The solutions differ in the { $count } shaded cell.
   *[other] The solutions differ in the { $count } shaded cells.
}
found_solution_of_all = Solution { $number } of { $count }
found_solution_of_some = Solution { $number } of the first { $count }
found_missing_or_miscopied = A clue may be missing or miscopied.
found_one_of_them = Your answers are one of them.
found_answers_fit = Your answers are right so far.

## Other results of a check

found_dispute = The digit that you typed at { $cell } disagrees with its clue.
found_disputes = { $count ->
    [one] { $count } digit that you typed disagrees with its clue.
   *[other] { $count } digits that you typed disagree with clues.
}
found_blank = Nothing to check
found_blank_detail = Copy a puzzle first, or open one.
found_nothing_selected = Nothing to check there
found_nothing_selected_detail = Select cells that hold answers or notes.
found_nothing_to_reveal = Nothing to reveal there
found_nothing_to_reveal_detail = Select cells that are not clues.
found_worked_through = No marked cell is left
found_outdated = Your changes are not checked yet.
found_stopped = Checking stopped
found_stopped_detail = It had no verdict yet.

## Edits that follow from a check

mend_repaired_and_solved = Repaired, and solved
mend_repaired = Repaired
mend_now_unique = The clues now have one solution.
mend_chosen = You chose to { $repair }.
mend_revealed = { $count ->
    [one] Revealed { $count } digit
   *[other] Revealed { $count } digits
}
mend_revealed_in_doubt = But a clue may be miscopied: a small change would fit your answers better.
mend_revealed_of_several = The clues have several solutions, and others may differ here.
mend_removed = { $count ->
    [one] Removed { $count } mistake
   *[other] Removed { $count } mistakes
}
mend_notes_still_lost = Some notes still lack the true digit.
mend_rewound_to_start = The mistake was your first answer.
mend_rewound_detail = { $count ->
    [one] That leaves { $count } right answer.
   *[other] That leaves { $count } right answers.
}
mend_no_order = The order of these answers is unknown
mend_no_order_detail = A picture does not tell which answer came first, and nor do most files. You can remove the mistakes alone.
mend_rewound = Back before the first mistake
mend_refilled = { $count ->
    [one] Refilled the notes in { $count } cell
   *[other] Refilled the notes in { $count } cells
}
mend_refilled_detail = Every candidate is noted there again.
found_progress = Checking…

## Solve

solve_progress_detail = { $count ->
    [one] { $count } guess so far.
   *[other] { $count } guesses so far.
}
solve_progress = Solving…
solve_doubt = Solved, but a clue may be miscopied
solve_several = Several solutions
solve_no_clues = There are no clues, so this is one grid of many. If you typed clues as answers, select them and use Edit → Turn into clues.
solve_several_detail = This is one of them. A clue may be missing.
solve_solved = Solved
solve_unique = This puzzle has one solution.
solve_right_so_far = Your answers so far are right.
solve_corrected = { $count ->
    [one] Corrected { $count } answer, crossed out.
   *[other] Corrected { $count } answers, crossed out.
}
solve_stopped = Solving stopped
solve_stopped_detail = It had no verdict yet, and put nothing on the board.
