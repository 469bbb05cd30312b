### New puzzles. $size is such as "9×9", $level such as "easy", and $kind such as "killer".

level_beginner = Beginner

## Why none was made. In a terminal, each follows "ninefold: ".

# The window shows each of the others through this.
generate_refusal = { CAPITAL($remark) }.
generate_out_of_reach = a { $size } is never { $level }: the board is too small. Choose easy, or a larger size
generate_bad_size = { $kind } puzzles are made as { $sizes }, and not as { $size }
generate_too_hard = the technique “{ $technique }” is beyond that level. Choose { $least }, or a harder one
generate_needs_variant = the technique “{ $technique }” needs another kind of puzzle. Choose { $kind }
generate_needs_classic = the technique “{ $technique }” is used only in classic puzzles
generate_rule_not_made = the technique “{ $technique }” needs a rule that Ninefold plays, but makes no puzzles with
generate_too_rare = the technique “{ $technique }” is too rare to make puzzles for: an easier step nearly always does its work
generate_technique_not_found = no { $level } { $size } that needs “{ $technique }” turned up. Choose another level, size or technique
# $symmetry is a value of --symmetry, such as "half-turn".
generate_none_found = no { $level } { $size } with { $symmetry } symmetry turned up. Choose another symmetry, or a larger size
