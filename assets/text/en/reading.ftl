### Why an input, or one puzzle in it, could not be read.
###
### Most of these are causes, which follow the input's name and a place:
### "week.txt, line 3, column 7: the cause". So they start small and have no full stop.
### $text is always a short piece of the input.

## The input's name and the place

read_input_failed = { $name }: { $cause }
# $error is read_error.
read_input_malformed = { $name }, { $error }
read_input_empty = { $name }: it holds no puzzle
read_error = line { NUMBER($line, useGrouping: "false") }, column { NUMBER($column, useGrouping: "false") }: { $cause }

## Other kinds of file

read_archive = it is an archive or an office document. Unpack it, save it as .xlsx or CSV, or copy the puzzle out of it
read_compressed = it is compressed. Unpack it first
read_utf32 = it is UTF-32. Save it as UTF-8
read_not_text = it is not a text file
# $detail comes from a library, in English.
read_zip_damaged = this file is damaged: { $detail }

## Limits

read_all_entries_bad = more than { NUMBER($count) } of its entries are bad before any is good
read_too_much_prose = { NUMBER($mebibytes) } MiB of it hold no puzzle
read_line_too_long = this line is longer than { $mebibytes } MiB
read_value_too_long = this is too long: a puzzle may take { $puzzle_mebibytes } MiB, and an object or a declaration that holds a list of them { $list_mebibytes } MiB. A bare list may be of any length
read_too_deep = the brackets are nested more than { $levels } deep
read_zip_too_large = it is too large: a zipped file may unpack to { $mebibytes } MiB, and its sheets may have { NUMBER($cells) } cells
read_link_too_large = this link is too large: it may pack { $kibibytes } KiB, which may unpack to { $mebibytes } MiB

## What has opened with a doubt, and what was passed over

read_caveat_lone_digits = every lone digit among the pencil marks was read as a clue
# $variant is read_variant_name.
read_caveat_variant = the puzzle is called a variant ({ $variant }), but that rule is not among its data. It has opened without it

read_caveat_five_grids = these five grids agree where a samurai's overlap, and none has a single solution alone. They have opened as one samurai
read_passed_over = this looks like a puzzle, but was not opened
read_rows_passed_over = the nine lines that end here look like a grid, but were not opened

## The readings of an ambiguous text. Each is the caption of a small board

# $name is that of a field, or of what digits are wrapped in.
reading_clues_are = “{ $name }” has the clues
reading_mask =
    { $are_marked ->
        [true] “{ $name }” marks the clues
       *[false] “{ $name }” marks the other cells
    }
reading_all_clues = Every digit is a clue
reading_zero_is_blank = 0 is an empty cell
reading_zero_is_digit = 0 is the first digit
reading_counted_from = Counted from { $first }
reading_starts_at = From row { $row }, column { $column }

## Cells

read_not_a_cell = `{ $text }` is neither a digit nor an empty cell
read_not_a_digit = `{ $text }` is not a digit of this { $size }×{ $size } puzzle
# $size is also the puzzle's highest digit.
read_ambiguous_zero = there is a `0` beside other blanks, and no { $size }, so it may be a digit or a blank. Use one kind of blank, and digits from 1
read_contradicts_clue = { $cell } has the clue { $clue }, so it cannot also hold { $digit }
# Both are sizes, such as 9×9.
read_answers_of_other_size = these answers are { $answers }, but the clues are { $clues }

## The shape of a grid

read_wrong_cell_count = { $cells ->
    [one] this puzzle has { $cells } cell, but a 9×9 has 81 (other sizes have 16, 36, 64, 144, 256 or 625)
   *[other] this puzzle has { $cells } cells, but a 9×9 has 81 (other sizes have 16, 36, 64, 144, 256 or 625)
}
read_wrong_row_length = { $cells ->
    [one] row { NUMBER($row, useGrouping: "false") } has { $cells } cell, not { $size }
   *[other] row { NUMBER($row, useGrouping: "false") } has { $cells } cells, not { $size }
}
read_wrong_row_count = { $rows ->
    [one] this grid has { $rows } row, not { $size }
   *[other] this grid has { $rows } rows, not { $size }
}
# $sizes lists the widths that Ninefold plays.
read_wrong_width = { $cells ->
    [one] these rows have { $cells } cell, not { $sizes }
   *[other] these rows have { $cells } cells, not { $sizes }
}
# In these two, there are always at least three.
read_short_under_header = under its header, this grid has { NUMBER($rows) } rows, not { $size }
read_narrow_beside_labels = beside their labels, these rows have { NUMBER($cells) } cells, not { $size }
read_no_such_boxes = Ninefold has no board with { $rows }×{ $columns } boxes. It has 2×2, 2×3, 2×4, 3×3, 3×4, 4×4 and 5×5, lying either way

## Variants

# In these two, $variant is read_variant_name.
read_variant = this is a variant ({ $variant }), and Ninefold does not play that rule
read_variant_without_rules = this is a variant ({ $variant }), but its rules are missing here, or are written in a way that Ninefold does not read
read_unknown_variant = this is a variant (`{ $text }`), with a rule that Ninefold does not play or cannot read here
read_rule_not_played = this puzzle has a rule that Ninefold does not play: `{ $text }`
read_no_such_place = `{ $text }` is no place on this board that the rule can have
read_bad_item = `{ $text }` is cut short, or has something wrong after its name
read_bad_number_in_item = `{ $text }` is not the number that is needed in `{ $item }`
read_bad_solution = the setter's solution needs one of the board's digits for each cell
read_setter_too_long = a setter's name may have { $name } characters, and the text { $text }
read_variant_name = { $variant ->
    [anti_king] anti-king
    [anti_knight] anti-knight
    [arrow] arrow
    [colour] colour
    [diagonal] diagonal
    [jigsaw] jigsaw
    [kropki] kropki
    [samurai] samurai
    [thermometer] thermometer
    [windoku] windoku
   *[killer] killer
}

## Regions, cages and overlapping grids

read_no_boxes = a { $size }×{ $size } has no boxes, so it needs regions
read_region_size = { $count ->
    [one] the region at { $cell } has { $count } cell, not { $wanted }
   *[other] the region at { $cell } has { $count } cells, not { $wanted }
}
read_cell_without_region = { $cell } is in no box or region, and Ninefold does not play that rule
read_code_cell_count = { $cells ->
    [one] this has { $cells } cell, not { $wanted }
   *[other] this has { NUMBER($cells, useGrouping: "false") } cells, not { $wanted }
}
read_shaped_cell_count = this line has { NUMBER($cells) } characters, but a { $size }×{ $size } board has { $wanted }, holes and all
read_overlap_differs = two grids share { $cell }, but one has { $first } there and the other { $second }
read_not_a_cage = `{ $text }` is not a cage
read_not_a_total = `{ $text }` is not a cage's total
read_two_totals = the cage at { $cell } has two totals, { $first } and { $second }
read_no_totals = these are the labels of cages, but no totals go with them
read_total_without_cage = { $cell } has a total, but is in no cage
# There are always several of each.
read_total_count = there are { NUMBER($totals) } totals for { NUMBER($cages) } cages
read_unknown_label = no cage has the label `{ $text }`
read_label_twice = the cage `{ $text }` has a total already
read_label_without_total = the cage `{ $text }` is not among the totals. Give it 0 if it has none
read_cage_off_board = this cell of a cage is off the { $size }×{ $size } board
read_ambiguous_cages = no cage has a cell in the first or the last row or column, so they may count from 0 or from 1. Name the cells, as in r1c2
read_not_a_pointer = `{ $text }` is neither a total nor an arrow to a neighbour
read_pointer_off_board = the arrow in { $cell } points off the board
read_pointer_ring = the arrows from { $cell } go round in a ring, and reach no total
read_sumocue_cell = `{ $text }` is not a clue, a J and a region
read_wiki_shape = this link to a variant (jigsaw) gives its rule as the number of a shape, which only SudokuWiki knows. Ninefold reads a link that has a `jigmap`

## Lines and links

# $word is what a command printed for a bad or unsolvable puzzle.
read_placeholder = `{ $word }` stands in place of a puzzle
read_uneven_cells = these cells are unevenly spaced, so their places are in doubt
read_gnome_code = this is a comment, or a code from GNOME Sudoku's Copy that is cut short or damaged
read_link_without_puzzle = this link does not carry its puzzle, and Ninefold never fetches one
read_link_only_an_id = this SudokuPad link holds only an id, with no clue or rule, and Ninefold never fetches a puzzle. Ask for its long link
read_link_penpa = this is a Penpa link, which holds only a drawing, and Ninefold cannot read a rule from that
read_link_packing = this link packs its puzzle in a way that Ninefold does not know
read_link_unknown = Ninefold finds no puzzle in this link. It may be packed in a way that Ninefold does not know
read_link_damaged = the puzzle in this link or code is damaged; it may be cut short
read_hodoku_candidate = `{ $text }` is not a digit, a row and a column

## Grids drawn in text

read_uneven_bars = the bars in this row do not mark off equal boxes. A cell is out of place, or this is a jigsaw, which needs a grid of its regions' labels
read_between_columns = this digit stands between two columns, so its cell is in doubt
read_bad_move = `{ $text }` is not a move on this board

## Spreadsheets

# There are always more than $size, which is at least 4.
read_ambiguous_margin = { $direction ->
    [row] there are { NUMBER($count, useGrouping: "false") } rows, and no telling which of the empty ones are part of the grid. Keep only its { $size }, or put a 0 in its empty corners
   *[column] there are { NUMBER($count, useGrouping: "false") } columns, and no telling which of the empty ones are part of the grid. Keep only its { $size }, or put a 0 in its empty corners
}
read_rounded = a spreadsheet has rounded this puzzle as a number, and its digits are lost

## Arrays, JSON and RON

read_unclosed_bracket = this bracket is never closed
read_unclosed_list = the list is never closed; the file may be cut short
read_stray_in_array = `{ $text }` has no place in an array
read_not_a_puzzle = `{ $text }` is not a puzzle
read_not_a_list_of_notes = `{ $text }` is not a list of notes
read_no_grid_field = no field here holds a grid of numbers, such as 9 rows of 9
# Both are the names of fields.
read_two_grid_fields = both `{ $first }` and `{ $second }` hold a part of one board, and either may be the clues. Call that one `clues`
# Both are what digits are wrapped in, such as Given and Guess.
read_two_kinds_of_digit = there are both `{ $first }` and `{ $second }` digits, and no telling which are the clues
read_ambiguous_mask = `{ $name }` marks some cells, and there is no telling whether those are the clues. Call it `fixed` if they are, or `editable` if the others are
read_ambiguous_places = no cell is in the first or the last row or column, so they may count from 0 or from 1. Add an empty cell in a corner
read_off_the_board = this cell has no place on a { $size }×{ $size } board
read_missing_quote = a quote is missing on this line, or the file is cut short
read_field_is_not_rows = by its name, `{ $field }` is not the rows of a puzzle
# $size is such as 9×9.
read_boxes_do_not_fit = this { $size } puzzle cannot have { $rows }×{ $columns } boxes
# $detail comes from a library, in English.
read_json_damaged = this JSON is damaged: { $detail }
read_json_cut_short = the JSON ends too soon; the file may be cut short
read_ron_cut_short = the text ends in the middle of the puzzle
read_ron_unclosed_quote = this quote is never closed; the file may be cut short

## Ninefold's own file

read_newer_version = this file is from a newer Ninefold (format version { $version }; this one reads up to { $known }). Update Ninefold to open it
read_version_too_low = format versions start at 1
read_title_too_long = the title is longer than { NUMBER($limit) } characters
read_bad_colour = `{ $text }` is not { $names }
read_too_many_checkpoints = a puzzle holds no more than { $limit } checkpoints
read_bad_cell_name = `{ $text }` is not a cell of this board, as r1c2 is

## Solo's game ids and saves

read_solo_seed = this is a random seed of Solo's. Copy its game id instead
read_solo_cell_count = { $cells ->
    [one] this game id has { NUMBER($cells, useGrouping: "false") } cell, not { $wanted }
   *[other] this game id has { NUMBER($cells, useGrouping: "false") } cells, not { $wanted }
}
read_solo_part_count = { $parts ->
    [one] this game id has { $parts } part, and its kind has { $wanted } between commas; it may be cut short
   *[other] this game id has { $parts } parts between commas, and its kind has { $wanted }
}
read_solo_walls = these walls do not fit a { $size }×{ $size } board
# $key starts a line of the save, as DESC does.
read_solo_missing_key = this save has no { $key }; it may be cut short
read_solo_bad_value = `{ $text }` makes no sense in a save of Solo
read_solo_other_game = this is a save of `{ $name }`, not of Solo
read_solo_missing_moves = some moves are missing

## XML

# $detail comes from a library, in English.
read_xml_damaged = this XML is damaged: { $detail }
read_xml_cut_short = the XML ends too soon; the file may be cut short
read_xml_not_a_number = `{ $attribute }` is `{ $text }`, not a number
read_ksudoku_missing_element = this save has no `<{ $element }>`
read_ksudoku_value_count = { $values ->
    [one] there is { NUMBER($values, useGrouping: "false") } value, not { $wanted }
   *[other] there are { NUMBER($values, useGrouping: "false") } values, not { $wanted }
}
read_ksudoku_cell = `{ $text }` is not the number of a cell on this board
read_ksudoku_move_off_board = this move is off the board
read_opensudoku_no_data = this game has no `data`
read_opensudoku_version = these cells are in version `{ $version }`, and Ninefold reads 1 to 5
read_opensudoku_field_count = { $fields ->
    [one] this game has { NUMBER($fields, useGrouping: "false") } field, not { $per_cell } for each of 81 cells
   *[other] this game has { NUMBER($fields, useGrouping: "false") } fields, not { $per_cell } for each of 81 cells
}
read_opensudoku_bad_editable = `{ $text }` does not say whether { $cell } is a clue
read_opensudoku_bad_notes = `{ $text }` is not a set of notes, in { $cell }
