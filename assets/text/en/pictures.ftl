### Reading puzzles from pictures, and drawing them in pictures and PDFs.
###
### A cause follows the name of a file, so it starts small and has no full stop.

## Why a file gave no picture

picture_heic = it is a HEIC picture, which Ninefold cannot read. Export it as JPEG from a photo app, or run `heif-convert photo.heic photo.jpg`. An iPhone takes JPEG once Settings > Camera > Formats is Most Compatible
picture_other_format = { $format ->
    [avif] it is an AVIF picture. Save it as JPEG, PNG or WebP, or take a screenshot of it
    [bmp] it is a BMP picture. Save it as JPEG, PNG or WebP, or take a screenshot of it
    [gif] it is a GIF picture. Save it as JPEG, PNG or WebP, or take a screenshot of it
    [jxl] it is a JPEG XL picture. Save it as JPEG, PNG or WebP, or take a screenshot of it
   *[tif] it is a TIFF or raw picture. Save it as JPEG, PNG or WebP, or take a screenshot of it
}
picture_file_too_long = the picture's file is over the limit of { $mebibytes } MiB
picture_too_many_pixels = the picture has { $width } × { $height } pixels, over the limit of { $megapixels } megapixels
picture_side_too_long = the picture has a side of { NUMBER($pixels) } pixels, over the limit of { $limit }
picture_too_large_unpacked = unpacked, the picture would be over the limit of { $gibibytes } GiB
picture_cut_short = the picture is cut short. Copy or download it again
# $detail comes from a library, in English.
picture_damaged = the picture is damaged ({ $detail })
picture_no_pixels = the picture is damaged (it has no pixels)

## Why a picture gave no puzzle

picture_no_grid = no 9×9 Sudoku grid was found in the picture
picture_blank_grid = the grid in the picture is empty
picture_illegible_grid = the picture has a grid, but no Sudoku's digits could be read in it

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
picture_doubt_settled = it looked more like { $seen }, but { $reading } gives the puzzle one solution

## Drawing

# The name of an SVG whose puzzle has no title.
picture_untitled = Sudoku
picture_no_area = the picture is empty
picture_font_damaged = the built-in font is damaged
picture_font_not_embeddable = a font that a title needs cannot be put in a PDF
