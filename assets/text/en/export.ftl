### Writing puzzles to files.

## The formats

export_format_line = One line
export_format_grid = Text grid
export_format_pencil_marks = Pencil-mark grid
export_format_link = SudokuPad link
export_format_sdk = SadMan .sdk
export_format_ss = Simple Sudoku .ss
export_format_opensudoku = OpenSudoku XML
export_format_csv = CSV
export_format_json = JSON
export_format_array = Array literal
export_format_ron = Ninefold RON
export_format_svg = SVG picture
export_format_png = PNG picture
export_format_pdf = PDF

## What a format loses. These clauses follow "In this format," or "with --to line,".

export_loses_answers_and_notes = the answers and notes are left out
export_loses_answers = the answers are left out
export_loses_notes = the notes are left out
export_merges_answers_and_loses_notes = the answers will read back as clues, and the notes are left out
export_merges_answers = the answers will read back as clues
export_loses_marks = corner notes, colours and checkpoints are left out
# $rest is one of the clauses above.
export_loses_marks_too = { $rest }; corner notes, colours and checkpoints are not kept
export_loses_nothing = nothing is left out

## Why a file cannot be written. These follow a colon. $format is one of the names above.

export_no_room_for_rules = the format “{ $format }” has no room for this puzzle's rules ({ $kind }); use RON, JSON, SVG, PNG or PDF
export_wrong_size = the format { $format } is for 9×9 puzzles, and this one is { $size }
export_not_text = a { $format } is drawn, and only as a whole file
export_no_puzzle = no readable puzzle is listed
export_picture_holds_one = a picture holds one puzzle, and there are more. A PDF holds them all
export_pdf_too_long = { $most ->
    [one] a PDF holds at most { $most } puzzle
   *[other] a PDF holds at most { $most } puzzles
}
# $reason is one of the others.
export_at_puzzle = at puzzle { $number }, { $reason }

## A PDF's title, and the captions of its puzzles

export_booklet_title = Sudoku
export_caption_numbered = Puzzle { NUMBER($number, useGrouping: "false") }
export_caption_numbered_titled = { NUMBER($number, useGrouping: "false") }. { $title }

## The captions of its solutions

export_solution = { $solutions ->
    [unique] Solution
    [several] One of several solutions
   *[none] No solution
}
export_solution_titled = { $solutions ->
    [unique] Solution to { $title }
    [several] One of several solutions to { $title }
   *[none] No solution to { $title }
}
export_solution_numbered = { $solutions ->
    [unique] Solution to puzzle { NUMBER($number, useGrouping: "false") }
    [several] One of several solutions to puzzle { NUMBER($number, useGrouping: "false") }
   *[none] No solution to puzzle { NUMBER($number, useGrouping: "false") }
}
export_solution_numbered_titled = { $solutions ->
    [unique] { NUMBER($number, useGrouping: "false") }. Solution to { $title }
    [several] { NUMBER($number, useGrouping: "false") }. One of several solutions to { $title }
   *[none] { NUMBER($number, useGrouping: "false") }. No solution to { $title }
}

## The groups of formats in Export

export_family_text = Text, to read or post
export_family_drawings = Pictures and pages
export_family_programs = For Sudoku programs
export_family_data = For spreadsheets and code
