### Hints and explanations in the window. The reasoning itself is in lessons.ftl.

## How to read a lesson

hint_key_of_digit = The small { $digit }s show where it has not been ruled out.
hint_key = The small digits are those that can still go in each cell.
hint_cell_names = { $cell } means row { $row }, column { $column }.
hint_box_names = Boxes count from the top left, in reading order.
hint_grid_names = The grids count from the top left, in reading order.
hint_other_houses = What holds for a box holds for a region, a diagonal or a window too.
hint_lines = A solid line leads to a digit that goes in, and a dashed one to a digit that cannot.

## Hint

hint_lost_note = The notes in { $cell } lack its digit
hint_lost_note_detail = None of the notes in { $cell } is right. It could still be { $digits }.
hint_look_at_box = Look at { $house }.
hint_where = Where to look
hint_mistake_first = First, there is a mistake
hint_notes_first = First, some notes are wrong
hint_erased = Erased { $cell }
hint_refilled = Refilled { $cell }
# $outcome is such as "rules out 4 in r1c2".
hint_applied_detail = { $technique }: it { $outcome }. Later hints remember this.
hint_applied = Applied

## When there is no lesson

hint_not_your_board = This is the explanation's board
hint_not_your_board_detail = Close the explanation to work on your own board.
hint_solution_shows = The solution is showing
hint_solution_shows_detail = Hide it to get a hint.
hint_progress = Thinking…
hint_stopped = Stopped
hint_stopped_detail = It had found nothing yet.

## Explain the solution

hint_path_end = Solved
hint_path_end_detail = Every cell has its digit.
# $outcome is such as "r1c2 is 4" or "rules out 4 in r1c2".
hint_path_step = { $technique }: { $outcome }

## Why not this digit?

hint_is_a_clue = { $cell } is a clue
hint_is_a_clue_detail = Click a cell that is empty, or holds an answer.
hint_what_about = What about { $cell }?
hint_what_about_detail = Pick a digit to see why it cannot go there, or click another cell. If you pick the right one, it will say so.
hint_is = { $cell } is { $digit }
hint_is_detail = Nothing rules it out: it is the right digit.
hint_can_be = { $cell } can be { $digit }
hint_can_be_detail = The clues have several solutions, and one of them has it there.
hint_cannot_be = { $cell } cannot be { $digit }
hint_no_short_reason = Every way of filling in the rest then fails, but there is no short reason.
hint_mistakes_left_off = Other wrong answers are left off the board.
hint_groundwork = { $count ->
    [one] This is plainest after { $count } step that Hint can give (hardest: { $technique }). The board is drawn as it is by then.
   *[other] This is plainest after { $count } steps that Hint can give (hardest: { $technique }). The board is drawn as it is by then.
}
# For a screen reader.
lesson_why_not = why not { $digit }

## Turning through the steps

lesson_previous = Previous step
lesson_next = Next step
lesson_step_number = { NUMBER($number, useGrouping: "false") } of { NUMBER($count, useGrouping: "false") }
