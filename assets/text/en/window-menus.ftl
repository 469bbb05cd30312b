### The menus. The main buttons use these labels too.

## Menus and their items

menu_clues = Clues
menu_answers = Answers
menu_notes = Notes
menu_erase = Erase
menu_undo = Undo
menu_redo = Redo
menu_solve = Solve
menu_hide_solution = Hide solution
menu_clear = Clear
menu_check = Check
menu_hint = Hint
menu_fill_candidates = Fill in all candidates
menu_remove_mistakes = Remove mistakes
menu_review = Review the picture
menu_rewind = Go back to before the first mistake
menu_copy = Copy
menu_save_as = Save as…
menu_file = File
menu_new_puzzle = New puzzle…
menu_new_empty_board = New empty board
menu_open = Open…
menu_save = Save
menu_export = Export…
menu_print = Print…
menu_print_new_puzzles = Print new puzzles…
menu_quit = Quit
menu_show_the_list = Show the list
menu_daily = Today's puzzle
menu_statistics = Statistics
menu_replay = Replay this solve
menu_revert = Go back to the file's version
menu_export_store = Export all…
menu_import_store = Import…
menu_empty_store = Empty My puzzles…
menu_edit = Edit
menu_paste_a_puzzle = Paste a puzzle
menu_select_all = Select all
menu_select_none = Select none
menu_kind_of_entry = Kind of entry
menu_corner_notes = Corner notes
menu_colour_notes = Colour notes
menu_copy_answers = Copy answers from paper
menu_move_on = Move on after each copied answer
menu_mistakes = Mistakes
menu_turn_into_clues = Turn into clues
menu_turn_into_answers = Turn into answers
menu_turn_into_notes = Turn into notes
menu_puzzle = Puzzle
menu_reveal_selected_cells = Reveal selected cells
menu_why_not = Why not this digit?
menu_all_steps_here = List the possible steps
menu_explain_the_solution = Explain the solution
menu_techniques = Techniques and practice
menu_beginner = Beginner: plain hints
menu_chain_notation = Chain notation
menu_show_more = Show more
menu_check_selected_cells = Check selected cells
menu_check_as_you_type = Check as you type
menu_clear_all_notes = Clear all notes
menu_watch_an_algorithm = Watch an algorithm
menu_compare_algorithms = Compare algorithms
menu_restart = Restart
menu_edit_title = Edit title
menu_marks = Marks
menu_remove_a_note = Remove one note…
menu_mark_tools = Corner notes and colours
menu_colour = Colour
menu_one_colour = { CAPITAL($colour) }
menu_clear_all_colours = Clear all colours
menu_shade_digit = Shade where a digit can go…
menu_shade_pairs = Shade cells with two candidates
menu_set_checkpoint = Set a checkpoint
menu_return_to_checkpoint = Go back to the checkpoint
menu_drop_checkpoint = Keep all since the checkpoint
menu_learn = Learn
menu_view = View
menu_conflicts = Mark conflicts
menu_details = Score, technique and seed
menu_digit_style = Digits on large boards
menu_digits_usual = 1–9, then A–G
menu_digits_numbers = 1–16
menu_digits_from_zero = 0–F
menu_digits_letters = A–P
menu_theme = Theme
# A translation adds "(Language)", for someone who has chosen it by mistake.
menu_language = Language
menu_system_language = System language
menu_zoom = Zoom
menu_list_of_puzzles = List of puzzles
menu_filter_the_list = Filter the list
menu_next_puzzle = Next puzzle
menu_previous_puzzle = Previous puzzle
menu_timer = Timer
menu_pause_the_timer = Pause the timer
menu_system_theme = System theme
menu_light_theme = Light theme
menu_dark_theme = Dark theme
menu_zoom_in = Zoom in
menu_zoom_out = Zoom out
menu_actual_size = Actual size
menu_help = Help
menu_mouse_and_keys = Mouse and keys
menu_about_ninefold = About Ninefold

## Submenus, and the title

menu_title_hint = Add a title
# For a screen reader.
menu_title_field = Title
menu_sizes = Empty board of size
menu_examples = Examples
menu_copy_as = Copy as
menu_recent = Open recent
menu_wide_boxes = { $size }, wide boxes
menu_tall_boxes = { $size }, tall boxes

## Shortcuts

# One key of a shortcut, as it is printed on the keyboard.
key_name = { $key ->
    [Ctrl] Ctrl
    [Shift] Shift
    [Enter] Enter
    [Delete] Delete
    [PageUp] PageUp
    [PageDown] PageDown
    [Plus] Plus
    [Minus] Minus
   *[other] { $key }
}
