### Reading puzzles from pictures, and drawing them in pictures and PDFs.
###
### A cause follows the name of a file, so it starts small and has no full stop.

## Why a file gave no picture

picture_heic = it is a HEIC picture, which Ninefold cannot read. Export it as JPEG from a photo app, or run `heif-convert photo.heic photo.jpg`. An iPhone takes JPEG once Settings > Camera > Formats is Most Compatible
picture_other_format = { $format ->
    [avif] it is an AVIF picture. Save it as JPEG, PNG or WebP, or take a screenshot of it
    [jxl] it is a JPEG XL picture. Save it as JPEG, PNG or WebP, or take a screenshot of it
   *[cr2] it is a raw picture. Save it as JPEG, PNG or WebP, or take a screenshot of it
}
picture_file_too_long = the picture's file is over the limit of { $mebibytes } MiB
picture_too_many_pixels = the picture has { $width } × { $height } pixels, over the limit of { $megapixels } megapixels
picture_side_too_long = the picture has a side of { NUMBER($pixels) } pixels, over the limit of { $limit }
picture_too_large_unpacked = { $is_progressive ->
    [true] the picture is a progressive JPEG, and to unpack one so large would take over { $mebibytes } MiB, the limit. Scale it down, or save it as an ordinary JPEG
   *[false] to unpack the picture would take over { $mebibytes } MiB, the limit. Scale it down, or save it as JPEG
}
picture_cut_short = the picture is cut short. Copy or download it again
# $detail comes from a library, in English.
picture_damaged = the picture is damaged ({ $detail })
picture_unsupported = the picture is of a kind that Ninefold cannot read ({ $detail }). Save it as JPEG or PNG
picture_no_pixels = the picture is damaged (it has no pixels)

## Why a PDF gave no puzzle

pdf_file_too_long = the PDF is over the limit of { $mebibytes } MiB
pdf_too_large_unpacked = a part of the PDF unpacks to over { $mebibytes } MiB, the limit
pdf_too_many_pages = the PDF has { $pages } pages, over the limit of { $limit }. Save fewer of its pages
pdf_picture_too_large = the PDF holds a picture that is over the limit of { $megapixels } megapixels
pdf_locked = the PDF is locked with a password. Open it in a PDF viewer, and print it to a new PDF
pdf_cut_short = the PDF is cut short. Copy or download it again
pdf_damaged = the PDF is damaged
pdf_damaged_page = page { $page } of the PDF is damaged
pdf_no_puzzle = { $pages ->
    [one] no Sudoku was found on the PDF's page
   *[other] no Sudoku was found on the PDF's { $pages } pages
}
# $pages is a list of their numbers.
pdf_unread_pages = { $count ->
    [one] something on page { $pages } could not be read, so a puzzle may be missing
   *[other] something on pages { $pages } could not be read, so puzzles may be missing
}

## Why a picture gave no puzzle

picture_no_grid = no Sudoku grid was found in the picture
picture_blank_grid = the grid in the picture is empty
picture_illegible_grid = the picture has a grid, but no Sudoku's digits could be read in it
picture_other_rule = the picture's grid has no digits, but has signs of a rule that Ninefold cannot read
picture_interrupted = the reading was stopped

## Why a puzzle that has opened may not be the one in the picture

picture_warning_signs = the picture has signs that may stand for a rule, such as dots, lines or shapes. It has opened without them
picture_warning_several = as read, the puzzle has several solutions. A clue may have been missed, or it may have a rule that the grid does not show

## What a cell was read as

picture_reading_empty = an empty cell
picture_reading_clue = clue { $digit }
picture_reading_answer = answer { $digit }

## Why a cell deserves a look. Each argument is one of the three readings above.

# The names of the two marks that a cell can get.
picture_mark_doubtful = doubtful
picture_mark_settled = settled by the rules
picture_doubt_unclear = read as { $reading }, but it may be { $other }
picture_doubt_illegible = read as { $reading }, but it is hard to make out
picture_doubt_conflicting = read as { $reading }, which makes a conflict
picture_doubt_cage = the outline or the total of its cage is hard to make out
picture_doubt_region = it is hard to make out which region it is in
picture_doubt_settled = it looked more like { $seen }, but { $reading } gives the puzzle one solution

## Drawing

# The description of a file that is attached to a PDF.
pdf_attachment = These puzzles, for Ninefold to open

# The name of an SVG whose puzzle has no title.
picture_untitled = Sudoku
picture_no_area = the picture is empty
picture_font_damaged = the built-in font is damaged
picture_font_not_embeddable = a font that a title needs cannot be put in a PDF
