### Hints and explanations in the window. The reasoning itself is in lessons.ftl.

## How to read a lesson

hint_key_of_digit = The small { $digit }s show where it has not been ruled out.
hint_key = The small digits are those that can still go in each cell.
hint_cell_names = { $cell } means row { $row }, column { $column }.
hint_box_names = Boxes count from the top left, in reading order.
hint_grid_names = The grids count from the top left, in reading order.
hint_other_houses = What holds for a box holds for a region, a diagonal or a window too.
hint_shapes = Circles, squares and diamonds tell the parts of the pattern apart.
hint_notation = An = joins two things of which one is true, and a - two that cannot both be. (5)r1c23 is a 5 in r1c2 or r1c3, -> is “forces”, and <> is “is not”.
hint_arrows = A solid arrow leads to a digit that then goes in, and a dashed one to a digit that then cannot.
hint_solid_lines = Of two digits on a solid line, one is right.
hint_dashed_lines = Two digits on a dashed line cannot both be right.

## Hint

hint_placed_plainly = The { $digit } is in its place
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

## Lists of steps

hint_skip_singles = Skip singles
hint_from_the_clues = From the clues
hint_wrong_answers_left_off = Your wrong answers are left off the board.
hint_only_singles = Only singles
hint_only_singles_detail = Every step that could come next is a single.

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

## Walking through a long argument

lesson_walk = { $count ->
    [one] Walk through its { $count } part
   *[other] Walk through its { $count } parts
}
lesson_earlier = Previous part
lesson_later = Next part
lesson_to_summary = Summary

## A technique's page, and practice. $places tells whether the task is to place a digit, or to rule one out.

practice_status = An example. Your own puzzle is as you left it.
practice_start = Practise this
practice_again = Another
practice_give_up = Show me
practice_none = There is nothing to practise on
practice_heading = Practice: { $technique }
practice_task = { $places ->
    [true] Find a cell that this technique fills. Click it, and then pick its digit.
   *[false] Find a small digit that this technique rules out. Click its cell, and then pick that digit.
}
# For a screen reader.
practice_try = try { $digit }
practice_right = Right, by { $technique }
practice_wrong = Not that one
practice_filled = { $cell } has its digit already.
practice_gone = { $digit } is already ruled out of { $cell }.
practice_wrong_detail = { $places ->
    [true] { $cell } is not { $digit }.
   *[false] Nothing rules { $digit } out of { $cell }: it is the right digit there.
}
practice_other_way = True, but for another reason
practice_other_way_detail = { $places ->
    [true] { $cell } is { $digit }, but “{ $technique }” does not show that yet.
   *[false] { $cell } is not { $digit }, but “{ $technique }” does not show that yet.
}
