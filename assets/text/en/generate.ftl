### New puzzles. $size is such as "9×9", and $level such as "easy".

## Why none was made. A remark is the same for a terminal, where it follows "ninefold: ".

generate_out_of_reach = A { $size } is never { $level }: the board is too small. Choose easy, or a larger size.
generate_out_of_reach_remark = a { $size } is never { $level }: the board is too small. Choose easy, or a larger size
# $symmetry is a value of --symmetry, such as "half-turn".
generate_none_found = No { $level } { $size } with { $symmetry } symmetry turned up. Choose another symmetry, or a larger size.
generate_none_found_remark = no { $level } { $size } with { $symmetry } symmetry turned up. Choose another symmetry, or a larger size
