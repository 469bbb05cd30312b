### The Help menu's sheets.

## Rows of "Mouse and keys": what to do, and how

keys_cell_first = Cell, then digit
keys_cell_first_how = Click a cell, then the pad
keys_digit_first = Digit, then cells
keys_digit_first_how = Right-click the pad, or click it with no cell selected
keys_drag = Select several
keys_drag_how_on_macos = Drag, or Cmd-click
keys_drag_how = Drag, or Ctrl-click
keys_select_none = Select none
keys_select_none_how = Click outside the board
keys_digit = Enter a digit
keys_digit_how = 1–9, and A–P for 10–25
keys_note = Make a note
keys_note_how = Shift and 1–9
keys_skip = Skip a cell
keys_skip_how = Space, 0 or .
keys_take_back = Take back a key
keys_take_back_how = Backspace
keys_next_row = Next row
keys_next_row_how = Enter
keys_move = Move
keys_move_how = Arrows, Home, End, Page Up, Page Down
keys_extend = Select several
keys_extend_how = Shift and arrows
keys_focus = Buttons, menus
keys_focus_how = Tab, F10
keys_back_out = Back out
keys_back_out_how = Escape
keys_next_mark = Next marked cell or corner
keys_next_mark_how = Tab, and Shift and Tab
keys_correct = Correct or confirm a cell
keys_correct_how = 1–9, or 0 for empty
keys_switch = Switch clue and answer
keys_switch_how = Space
keys_corners = Show the corners
keys_corners_how = C
keys_move_corner = Move a corner
keys_move_corner_how = Drag, or arrows; faster with Shift
keys_accept = Accept, or read the grid
keys_accept_how = Enter
keys_discard = Discard
keys_discard_how = Escape
keys_draw = Draw the reasoning so far
keys_draw_how = Point at a sentence, or Tab to it
keys_steps = Previous step, next step
keys_steps_how = Arrows
keys_path_ends = First step, solved board
keys_path_ends_how = Home, End
keys_play = Play, pause
keys_play_how = Space
keys_step = Step back, step forward
keys_step_how = Left, Right
keys_speed = Faster, slower
keys_speed_how = Up, Down
keys_run_ends = Start, end
keys_run_ends_how = Home, End
keys_next_solution = Next solution
keys_next_solution_how = Enter

## Headings, and About

sheet_mouse = Mouse
sheet_typing = Typing
sheet_reviewing = Reviewing a picture
sheet_explaining = In an explanation
sheet_watching = Watching an algorithm
sheet_version = Ninefold { $version }
sheet_summary = Enter, solve, check, save and open Sudoku puzzles.
sheet_credits = Free software under the MIT licence. The typeface is Inter, © The Inter Project Authors, under the SIL Open Font License 1.1. The model that reads pictures is under CC BY-SA 3.0. It learned from open fonts, and from MNIST by Yann LeCun, Corinna Cortes and Christopher Burges.
