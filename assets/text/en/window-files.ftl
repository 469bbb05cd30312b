### Opening, saving, exporting and printing in the window.

## Copying

file_not_copied = Could not copy
file_copied = Copied: { $format }
file_copied_clues = It shows the clues alone.
file_loss = In this format, { $loss }.
file_copied_unsolved = The solver's digits are left out.

## Opening and pasting

file_pasted_text = the pasted text
file_pasted_picture = the pasted picture
file_clipboard = The clipboard
file_opening_detail = { $count ->
    [one] { $name }: { $count } puzzle so far.
   *[other] { $name }: { $count } puzzles so far.
}
file_opening = Opening…
file_too_many = { $count ->
    [one] the window opens at most { $count } puzzle. The commands take any number
   *[other] the window opens at most { $count } puzzles. The commands take any number
}

## Making new puzzles

file_making = { $count ->
    [one] Making { $count } puzzle…
   *[other] Making { $count } puzzles…
}
file_making_interrupted = The work was interrupted.
file_not_made = No puzzle was made
file_interrupted = the work was interrupted

## Names of files

# These name files, where nothing better does.
file_stem_of_collection = puzzles
file_stem_of_puzzle = puzzle
file_stem_of_booklet = Booklet { $title }

## How opening, saving, exporting and printing end

file_choosing = Choose a file
file_choosing_detail = The file dialog is open, perhaps behind this window.
file_too_late = Nothing was opened or saved
file_too_late_detail = That dialog was left open from an earlier step. Choose Open or Save again.
# $cause starts with the name of the file.
file_not_opened_detail = { $cause }.
    The board is as it was.
file_not_opened = Could not open the file
file_no_puzzle_pasted = There is no puzzle in the text on the clipboard.
    The board is as it was.
file_not_pasted_detail = { CAPITAL($cause) }.
    The board is as it was.
file_not_pasted = Nothing was pasted
file_busy = Not yet
file_busy_detail = Other work is under way. Try again when it ends.
file_cancelled = Cancelled
file_cancelled_detail = Nothing was changed.
file_partly_opened = { $count ->
    [one] { $count } puzzle opened, { $bad } unreadable
   *[other] { $count } puzzles opened, { $bad } unreadable
}
file_first_unreadable = { $bad ->
    [one] { CAPITAL($cause) }.
   *[other] The first is at { $cause }.
}
file_passed_over = Something was passed over
# $cause is read_error.
file_passed_over_detail =
    { $count ->
        [one] At { $cause }.
       *[other] There are { $count } such places. The first is at { $cause }.
    }
file_saving = Saving…
file_exporting = Exporting…
file_printing = Making the PDF…
file_saved_in_part = The unreadable entries are left out.
file_saved = Saved
file_exported = Exported
file_printed = The PDF is made
file_printed_detail = Print it from the viewer that opens.
file_not_saved = Could not save
file_not_saved_detail = { $name }: { $cause }.
    No file was changed, and your work is still here.
file_not_exported = Could not export
file_not_exported_detail = { $name }: { $cause }.
    No file was changed.
file_not_printed = Could not make the PDF
file_no_viewer = The PDF is made, but not shown
file_no_viewer_detail = No PDF viewer would open it. It is at { $path }

## Why a file is not written over

file_would_replace_import = the puzzle was imported from this file, and a save would lose part of it
file_would_replace_open = this is the open file, and an export would lose part of it

## The Export and Print forms

form_more = Size, symmetry and seed…
form_export = Export
form_choose_file = Choose a file…
form_print = Print
form_make_pdf = Make PDF
form_this_puzzle = This puzzle
form_listed_puzzles = All { $count } in the list
form_puzzles = Puzzles
form_draw_work = Show answers, notes, colours and any solution
form_write_work = Write answers and any solution in with the clues
form_too_many = { CAPITAL($cause) }. Filter the list to fewer.
form_none_listed = The list's filter leaves no puzzle.
form_no_answers = This format cannot tell answers from clues.
form_no_notes = This format has no room for notes.

## Choices for a PDF

form_a4 = A4
form_letter = Letter
form_paper = Paper
form_per_page = To a page
form_solutions = Put the solutions at the back
form_heading = Title, at the top of each page
form_heading_hint = None
form_destination = Where it goes
form_to_viewer = To a viewer, to print
form_to_file = To a file
form_levels = Levels: choose one, or several to mix
form_no_level = Choose at least one level.

## The New puzzle and booklet forms

form_new_puzzle = New puzzle
form_make_it = Make it
form_booklet = Booklet of new puzzles
form_bad_seed = A seed is a whole number, such as 2024.
form_symmetry_name = { $name ->
    [half-turn] Half-turn
    [quarter-turn] Quarter-turn
    [left-right] Left-right
    [top-bottom] Top-bottom
    [diagonal] Diagonal
    [anti-diagonal] Anti-diagonal
   *[none] None
}
form_level = Level
form_kind = Kind
form_size = Size
form_symmetry = Symmetry of the clues

## Work that the first release left in its recovery folder

file_not_recovered = Some work could not be recovered
file_damaged_copy = The damaged copy is kept at { $path }.
file_recovered = Your work is back
file_recovered_detail = { $count ->
    [one] { $count } unsaved puzzle is now in My puzzles.
   *[other] { $count } unsaved puzzles are now in My puzzles.
}

## Settings

file_settings_damaged = The settings could not be read
file_settings_damaged_detail = Ninefold has started with its defaults. The damaged file is kept at { $path }.

## Questions

question_open = Open
question_save = Save
question_export = Export
question_type_path = No file dialog is to hand, so type the file's path.
question_path = Path
question_save_detail = The changes to “{ $name }” will be lost if you don't.
question_save_first = Save your work first?
question_spoil = Show the solution?
question_spoil_detail = That ends the puzzle. Hint gives only the next step, and Check tells whether you are right so far.
question_which_reading = Pick the board that is meant
# What a screen reader says of a small board. $label is its caption.
question_reading_spoken = { $label }. Clues: { $clues }. Conflicts: { $conflicts }.
question_keep_playing = Keep playing
question_show_solution = Show the solution
question_do_not_save = Don't save
question_discard_detail = What you changed in the picture's reading will be lost.
question_discard = Discard your corrections?
question_keep_reviewing = Keep reviewing
question_discard_them = Discard them
question_exists = “{ $name }” already exists. What it holds would be lost.
question_other_puzzle = “{ $name }” has another puzzle than the one on the board. What it holds would be lost.
question_changed = “{ $name }” was changed outside this window. What it holds would be lost.
question_replace_file = Replace the file?
question_other_name = Choose another name
question_replace = Replace
