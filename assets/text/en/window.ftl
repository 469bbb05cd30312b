### The window's own parts, and why it cannot open.

## The title bar

window_title_unsaved = {"*"}{ $name } — Ninefold
window_title = { $name } — Ninefold

## The board, for a screen reader

board_name = { $size } board
# A cell is described by a list: this, what it holds, and any marks.
board_cell = row { $row }, column { $column }
board_clue = clue { $digit }
board_guess = guess { $digit }
board_deduction = deduction { $digit }
board_answer = answer { $digit }
board_solver = solver's digit { $digit }
board_empty = empty
board_notes = notes { $digits }
board_corner_notes = corner notes { $digits }
board_blocked_notes = { $digits } ruled out
board_coloured_notes = { $digits } in { $colour }
board_shaded = shaded
board_since_checkpoint = since the checkpoint
board_corrects = corrects answer { $digit }
board_in_conflict = in conflict
board_outlined = in an outlined box
board_mistake = mistake
board_lost_note = true digit lost
board_suspect = may be miscopied
board_disputed = typed as { $digit }
board_repaired = repaired from { $digit }
board_repaired_empty = repaired from empty
board_ambiguous = differs between solutions
board_missing = may lack a clue
board_doubtful = doubtful
board_settled = settled by the rules
board_trying = trying { $digit }
board_rejected = { $digit } rejected
board_blocks = blocks
board_stuck = no candidate
board_placed = just placed
board_taken_back = { $digit } taken back

spoken_cells_changed = { $count ->
    [one] { $count } cell changed
   *[other] { $count } cells changed
}

## Why the window cannot open

launch_no_display = there is no display to open the window on: neither DISPLAY nor WAYLAND_DISPLAY is set.
    Start Ninefold from a desktop, or connect with `ssh -X`.
launch_no_libraries = the window needs system libraries that are missing: { $files }.
    Install them; on Debian or Ubuntu: sudo apt install { $packages }

## The seed of a new puzzle

seed_caption = Seed, to make the same again
seed_hint = Any
seed_field = Seed

## Trouble with the display

launch_in_dialog = { CAPITAL($error) }
launch_connection_lost = the connection was lost
launch_unreachable_unix = the display cannot be reached: { $cause }.
    Check that DISPLAY or WAYLAND_DISPLAY names a running desktop.
launch_unreachable = the display cannot be reached: { $cause }.
    Start Ninefold from a desktop that you are logged in to.
launch_no_opengl_unix = the window needs OpenGL 2.0, which did not start: { $cause }.
    Install a graphics driver; on Debian or Ubuntu: sudo apt install libgl1 libegl1 libgl1-mesa-dri
launch_no_opengl = the window needs OpenGL 2.0, which did not start: { $cause }.
    Install or update the graphics driver.
launch_alternative = To solve a puzzle without a window, run `ninefold solve FILE`; see `ninefold --help`.

## The list of repairs

repairs_compare = Compare { $cell } with the paper
repairs_unlikely = Far less likely: { $cell }

## The pad

# For a screen reader.
pad_digit = digit { $digit }, { $left } left
pad_note = note { $digit }
pad_corner_notes = Corner notes in { $cell }:  { $digits }
pad_notes = Notes in { $cell }:  { $digits }

## The status line and the timer

status_explained = Clues with one solution get a level. For their score from 1 to 12, and the hardest technique that they take, use View → Score, technique and seed.
timer_pause = Pause
timer_pause_at = Pause the timer at { $time }
timer_resume = Resume
timer_resume_at = Resume the timer at { $time }
