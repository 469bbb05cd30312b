### The sentences that explain a step.
###
### $cell is one cell, such as "r4c7", and keeps its small r at the start of a sentence. $house is
### one house, such as "row 4". An argument with a plural name is a list, joined by "and" or "or".
### $removals is one or more of lesson_removal, with semicolons between them.

## What a step comes to, in a list of steps

step_places = { $cell } is { $digit }
step_rules_out = rules out { $digits } in { $cells }
step_rules_out_in_many = { $count ->
    [one] rules out { $digits } in { $count } cell
   *[other] rules out { $digits } in { $count } cells
}

## Where to start looking. $place is a list of houses or of cells.

lesson_look_at = Look at { $place }.
lesson_look_for_digit = Look at where { $digit } can go, starting with { $place }.

## Sentences that several techniques share

lesson_options = { $cell } can only be { $digits }.
lesson_options_in = { $cells }, in { $houses }, can only be { $digits }.
lesson_same_options = { $cells } can each only be { $digits }.
lesson_places = { $count ->
    [one] In { $house }, the only place for { $digit } is { $cells }.
   *[other] In { $house }, the only places for { $digit } are { $cells }.
}
lesson_removal = { $cells } cannot be { $digits }
# In a terminal, the lines of a long argument follow this.
lesson_in_short = { $summary } Here is why.
lesson_so = So { $removals }.
lesson_either_way = Either way, { $removals }.
lesson_so_is = So { $cell } is { $digit }.
lesson_so_cannot_be = So { $cell } cannot be { $digit }.

## The commonest ending: one of a few cells has the digit, so a cell that sees them all has not

lesson_one_of = One way or another, { $cells } is { $digit }.
# $houses is one or two of lesson_shared_house.
lesson_sees_through = { $target } shares { $houses }, so it cannot be { $digit }.
lesson_shared_house = { $kind ->
    [row] a row with { $cell }
    [column] a column with { $cell }
   *[box] a box with { $cell }
}
lesson_shared_named_house = { $house } with { $cell }
# In these two, $count is the number of $targets.
lesson_sees_both = { $count ->
    [one] { $targets } shares a row, column or box with both, so it cannot be { $digit }.
   *[other] { $targets } each share a row, column or box with both, so they cannot be { $digit }.
}
lesson_sees_all = { $count ->
    [one] { $targets } shares a row, column or box with every one of them, so it cannot be { $digit }.
   *[other] { $targets } each share a row, column or box with every one of them, so they cannot be { $digit }.
}

## Singles

lesson_full_house = { CAPITAL($house) } has one empty cell, and lacks only { $digit }.
# $value is the digit as a number. Those listed are spoken with a vowel first: 8, A, E, F, H, I, L, M, N and O.
lesson_house_needs = { CAPITAL($house) } needs { $value ->
    [8] an
    [10] an
    [14] an
    [15] an
    [17] an
    [18] an
    [21] an
    [22] an
    [23] an
    [24] an
   *[other] a
} { $digit } somewhere.
# $source is a cell. In this and the next, "it" is the digit.
lesson_digit_blocks = The { $digit } in { $source } keeps it out of { $cells }.
lesson_places_ruled_out = It is already ruled out of { $cells }.
lesson_one_place_left = That leaves one place in { $house }: { $cell } is { $digit }.
lesson_cell_cannot_repeat = { $cell } cannot repeat a digit of its row, column or box.
lesson_house_has = { CAPITAL($house) } already has { $digits }.
# "It" is the cell.
lesson_digits_ruled_out = It is already known not to be { $digits }.
lesson_one_digit_left = That leaves one digit: { $cell } is { $digit }.

## Singles for a child, with no names of cells or of techniques. The first three are headlines.

plain_which_is_missing = Which number is missing?
plain_where = Where can the { $digit } go?
plain_which_fits = Which number fits?
plain_look_at = { $kind ->
    [row] Look at the shaded row.
    [column] Look at the shaded column.
   *[box] Look at the shaded box.
}
plain_look_at_cell = Look at the marked square.
plain_full_house = { $kind ->
    [row] A row needs each number once. This one has them all but the { $digit }.
    [column] A column needs each number once. This one has them all but the { $digit }.
   *[box] A box needs each number once. This one has them all but the { $digit }.
}
plain_hidden_single = { $kind ->
    [row] This row still needs its { $digit }.
    [column] This column still needs its { $digit }.
   *[box] This box still needs its { $digit }.
} { $count ->
    [0] It has just one empty square.
    [one] It cannot go in a square with a cross: that would be in the same row, column or box as the marked { $digit }.
   *[other] It cannot go in a square with a cross: that would be in the same row, column or box as a marked { $digit }.
}
plain_naked_single = Its row, its column and its box already have { $digits }, so those cannot go there.
plain_goes_here = So the { $digit } goes in the green square.

## Pointing and claiming

lesson_intersection = They all lie in { $house } too, so { $house } gets its { $digit } from one of them.
lesson_intersection_result = That leaves none for its other cells: { $removals }.

## Subsets. $count is from 2 to 4.

lesson_naked_subset = That is { SPELLED($count) } digits for { SPELLED($count) } cells, so those cells use up every one.
lesson_naked_subset_result = None is left for any other cell there: { $removals }.
lesson_hidden_subset_places = In { $house }, the only places for { $digits } are { $cells }.
lesson_hidden_subset = That is { SPELLED($count) } cells for { SPELLED($count) } digits, so those digits fill every one.
lesson_hidden_subset_result = No room is left there for any other digit: { $removals }.

## Fish. $base is from 2 to 4 lines of one $kind, and $cover is as many lines across them.
## $fins and $targets are lists of cells.

lesson_fish_places = In { $base }, the only places for { $digit } are where they cross { $cover }.
lesson_fish_supply = { $kind ->
    [row] Each of the { SPELLED($count) } rows needs its { $digit }, in a different column. So between them they supply the { $digit }s of { $cover }.
   *[column] Each of the { SPELLED($count) } columns needs its { $digit }, in a different row. So between them they supply the { $digit }s of { $cover }.
}
lesson_fish_result = { $kind ->
    [row] No other cell of those columns gets one: { $removals }.
   *[column] No other cell of those rows gets one: { $removals }.
}
lesson_finned_fish_places = In { $base }, the only places for { $digit } are where they cross { $cover }, and { $fins }.
lesson_fin_true = If { $fins } is { $digit }, that is the { $digit } of { $house }, so it is not in { $targets }.
lesson_fin_false = { $kind ->
    [row] If not, the { SPELLED($count) } rows need { SPELLED($count) } different columns. They then supply the { $digit }s of { $cover }, which again leaves none for { $targets }.
   *[column] If not, the { SPELLED($count) } columns need { SPELLED($count) } different rows. They then supply the { $digit }s of { $cover }, which again leaves none for { $targets }.
}

## Skyscrapers, kites and turbot fish

# $shared, $first and $second are houses.
lesson_turbot = { $cells } cannot both be { $digit }, since they share { $shared }. So the { $digit } of { $first } or of { $second } takes its other place.

## Empty rectangles. $block is a box, each line is a row or column, and $target is a cell.

lesson_empty_rectangle = In { $block }, every place for { $digit } is in { $near_line } or { $target_line }.
lesson_empty_rectangle_far = If { $cell } is { $digit }, then { $target } is not: they share { $line }.
lesson_empty_rectangle_near = If { $cell } is { $digit }, then { $block } cannot use { $near_line }. Its { $digit } goes in { $target_line }, so again { $target } is not { $digit }.

## Wings

# $shared is a digit that both $cell and the $other cell could take.
lesson_wing = If { $cell } takes the { $shared } of { $house }, { $other } is left with { $digit }.

## Unique rectangles. $one and $other are the two digits that could swap.

lesson_rectangle = { $cells } form a rectangle in two boxes, which { $one }s and { $other }s could fill.
lesson_rectangle_swap = If they did, the { $one }s and { $other }s could swap places and give a second solution. This puzzle has only one, so some corner is another digit.
lesson_rectangle_bare = That corner is not { $cells }, where nothing else fits.
lesson_rectangle_one_roof = That leaves { $cell }. So { $removals }.
lesson_rectangle_same_extra = In the others, { $digit } is the only other digit that fits.
lesson_rectangle_extras = So { $cells } is { $digits }.
lesson_rectangle_subset = With { $cells }, that makes { SPELLED($count) } cells of { $house } that have only { $digits } between them. They use those digits up.
lesson_rectangle_held = If { $cells } were { $digit }, the other three corners would follow one by one, each as { $one } or { $other }. Those could then swap. So { $removals }.

## BUG+1

lesson_bug_odd_cell = { $cell } can only be { $digits }. Every other empty cell has just two digits left.
lesson_bug_odd_digit = { $digit } has three places in each of { $houses }. Apart from that, every missing digit has two places in each row, column and box.
lesson_bug_second_solution = Without the { $digit } of { $cell }, everything would come in twos. From any solution, giving each of these cells its other digit would then make a second one.
lesson_bug_result = This puzzle has only one solution, so { $cell } is { $digit }. That is, { $removals }.

## Colouring. $one and $other are cells, and $cells and $others are the two groups.

lesson_colour_first_pair = In { $house }, the { $digit } is in either { $one } or { $other }.
lesson_colour_next_pair = In { $house }, it is in either { $one } or { $other }.
lesson_colour_groups = Each pair settles the next, so there are just two ways. The { $digit }s go in { $cells }, or else in { $others }.
lesson_colour_trap = A cell that shares a row, column or box with both groups loses either way: { $removals }.
lesson_colour_wrap = One of those ways puts { $digit } twice in { $house }. So { $removals }.
lesson_remote_pair_groups = Any two of them in a row, column or box must differ. So { $cells } take one of the digits, and { $others } the other.

lesson_colour_summary = { $is_trap ->
    [true] Some either-or choices are linked, so that there are just two ways to make them all. Some candidates lose both ways.
   *[false] Some either-or choices are linked, so that there are just two ways to make them all. One of those ways cannot work.
}

## 3D Medusa. $first, $second, $causes, $one and $other are lesson_digit_in, or lists of it. $way is 1 or 2.

lesson_medusa_ways = Each choice settles the next, so there are just two ways. The first has { $first }. The second has { $second }.
lesson_medusa_trap = The first way has { $one }, and the second has { $other }. Either way, { $cell } cannot be { $digit }.
lesson_medusa_clash = { $way ->
    [1] But the first way has both { $one } and { $other }, which cannot stand together.
   *[2] But the second way has both { $one } and { $other }, which cannot stand together.
}
lesson_medusa_empties = { $way ->
    [1] But the first way has { $causes }, which leave no digit for { $cell }.
   *[2] But the second way has { $causes }, which leave no digit for { $cell }.
}
lesson_medusa_wrap = So all of that way is wrong: { $removals }.

## Chains. $cells is one cell, or a group of cells joined by "or". $start, $end, $one and $other are lesson_chain_claim.

lesson_chain_claim = { $is_group ->
    [true] the { $digit } is in { $cells }
   *[false] { $cells } is { $digit }
}
lesson_chain_start = { $is_group ->
    [true] Suppose that there is no { $digit } in { $cells }.
   *[false] Suppose that { $cells } is not { $digit }.
}
lesson_chain_forbids = { $is_group ->
    [true] So there is no { $digit } in { $cells }.
   *[false] So { $cells } is not { $digit }.
}
lesson_chain_forbids_in_house = { $is_group ->
    [true] So there is no { $digit } in { $cells }, also in { $house }.
   *[false] So { $cells }, also in { $house }, is not { $digit }.
}
# "It" is the cell of the sentence before.
lesson_chain_forces_in_cell = Then it is { $digit }, its only other digit.
lesson_chain_forces_in_house = { $is_group ->
    [true] Then the { $digit } of { $house } is in { $cells }, its only other places.
   *[false] Then { $cells } is { $digit }, the only other place for it in { $house }.
}
lesson_chain_forces_in_set = That leaves only { $digits } for { $set }, in { $house }. Those { SPELLED($count) } cells need all { SPELLED($count) }, so { $cells } is { $digit }.
# One of the next three comes before this. $claim is lesson_chain_claim.
lesson_chain_forces = Then { $claim }.
lesson_chain_two_sets = The { $ties } can each go in only one of those two groups. That left them just one digit to spare between them, which they have now lost.
lesson_chain_fish = { CAPITAL($base) } need { SPELLED($count) } { $digit }s, which can only be in { $cover }, one to each. One of those is now out, so the others each take one.
lesson_chain_rectangle = If { $cells } were all { $one }s and { $other }s, those could swap places and give a second solution. So some corner is another digit.
lesson_chain_ends = So either { $start }, or else { $end }.
lesson_chain_in_one_cell = Either way it has no room for another digit: { $removals }.
lesson_chain_across = In one case { $cell } holds the { $held }, and in the other { $house } has its { $digit } elsewhere. Either way, { $cell } cannot be { $digit }.
lesson_chain_summary = A chain of { $count } either-or choices shows that either { $start }, or else { $end }.
lesson_loop_closes = It cannot be both that { $end } and that { $start }. So the chain closes into a loop, and the same argument works from any point of it.
lesson_loop_result = Either { $one }, or else { $other }. So { $removals }.
lesson_loop_summary = { $count } either-or choices form a loop, in which each settles the next. Wherever two of them meet, one of the two digits there goes in.
# It ends a loop in chain notation.
lesson_notation_loop = loop

## Sue de Coq. $line is a row or column, and $block is a box.

lesson_sue_de_coq_centre = { $cells }, where { $line } crosses { $block }, can only be { $digits }.
lesson_sue_de_coq_count = That is { SPELLED($count) } cells with { SPELLED($count) } digits. No digit can be used twice, since its places are all in { $line } or all in { $block }. So each is used.
lesson_sue_de_coq_result = These cells take the { $line_digits } of { $line }, and the { $block_digits } of { $block }: { $removals }.

## Almost locked sets, which the lessons call groups

lesson_als_lone_cell = { $rank ->
    [1] The first group is just { $cell }, which can only be { $digits }.
    [2] The second group is just { $cell }, which can only be { $digits }.
   *[3] The third group is just { $cell }, which can only be { $digits }.
}
lesson_als_group = { $rank ->
    [1] The first group is { $cells }, in { $house }.
    [2] The second group is { $cells }, in { $house }.
   *[3] The third group is { $cells }, in { $house }.
}
lesson_als_group_digits = These { SPELLED($count) } cells can only be { $digits }, so they use all of those but one.
lesson_als_tie = If { $digit } is in { $cells }, it is not in { $others }, since they share { $house }.
lesson_als_one_tie = So one group goes without { $digit }, and then uses all its other digits.
lesson_als_two_ties = So the two groups share out { $digits }, and each uses all its other digits.
lesson_als_two_ties_result = A cell that shares a row, column or box with all of a digit's places there goes without: { $removals }.
# $one and $other are digits.
lesson_als_wing = The second group must use { $one } or { $other }. That takes a digit from the first or the third, which then uses all its others.

# $stem is a cell, and $tie is one of its digits. $lost and $cells are cells of the group.
lesson_blossom_petal = If { $stem } is { $tie }, there is no { $tie } in { $lost }. The group then uses all its other digits, so { $cells } is { $digit }.
lesson_blossom_summary = Each digit of { $stem } takes the spare digit from a group of cells, which must then hold { $digit }. One way or another, { $cells } is { $digit }.

## Forcing chains and nets, and why a digit cannot go in a cell

# $holder is a cell.
lesson_digit_taken = { CAPITAL($house) } already has its { $digit }, in { $holder }.
lesson_suppose = Suppose that { $cell } is { $digit }.
lesson_now_suppose = Now suppose that { $cell } is { $digit }.
# $causes and $forced, below, are lists of these two.
lesson_digit_in = { $digit } in { $cell }
lesson_no_digit_in = no { $digit } in { $cell }
lesson_forced_digit = { $cell } can only be { $digit }.
lesson_forced_digit_with = With { $causes }, { $cell } can only be { $digit }.
lesson_forced_place = The { $digit } of { $house } can only go in { $cell }.
lesson_forced_place_with = With { $causes }, the { $digit } of { $house } can only go in { $cell }.
# $lack, below, is one of these two.
lesson_no_digit_left = no digit left for { $cell }
lesson_no_place_left = no place left for { $digit } in { $house }
lesson_dead_end = But there is { $lack }.
lesson_dead_end_with = But with { $causes }, there is { $lack }.
lesson_same_dead_end = The same dead end follows from { $causes }. So { $removals }.
lesson_refutation_summary = { $count ->
    [one] If { $cell } were { $digit }, one step would lead to a dead end, with { $lack }.
   *[other] If { $cell } were { $digit }, { $count } steps would lead to a dead end, with { $lack }.
}
lesson_inner_trial_fails = Now { $cell } cannot be { $digit }: that would force { $forced }, with { $lack }.
lesson_inner_trial_fails_at_once = Now { $cell } cannot be { $digit }, or there would be { $lack }.

## Guesses

lesson_guess_options = { $cell } can only be { $digits }, and no technique can tell which.
lesson_guess = So this is a guess, though it is the right one: { $cell } is { $digit }.

## Variants. $rule names a cage, or a sum that follows from cages and houses.

lesson_cell_cannot_repeat_in_variant = { $cell } cannot repeat a digit of any row, column or other group that it is in.
lesson_would_break = With { $digit } in { $cell }, { $conflict }.
lesson_digit_blocks_by_rule = With { $rules }, the { $digit } in { $source } keeps it out of { $cells }.
lesson_rule_forbids = { CAPITAL($rule) } cannot hold { $digits }.
lesson_rule_applies = { $is_whole ->
    [true] Look at { $rule }.
   *[false] Look at { $cells }, under { $rule }.
}
lesson_cell_is = { $cell } is { $digit }
lesson_cell_can_be = { $cell } can be { $digits }
lesson_rule_has = As it stands, { $states }.
# $ways is a list of lesson_way, each with a digit for each of the $count cells.
lesson_way = { $count ->
    [one] { $digits }
   *[other] ({ $digits })
}
lesson_ways = { $count ->
    [one] To keep the rule, { $cells } can only be { $ways }.
   *[other] In that order, { $cells } can only be { $ways }.
}
lesson_thermo_range = Each digit is higher than the one before. So from the bulb, they are at least { $lowest }. They are at most { $highest }.
lesson_sum_range = { $cells } can sum to no less than { $least }, and no more than { $most }.
lesson_sandwich = { $fewest ->
    [0] With that total, the two stand side by side.
   *[other] { $are_listed ->
        [true] The digits between them can only be { $fillings }, which tells how far apart they stand.
       *[false] That total takes at least { SPELLED($fewest) } cells between them.
    }
}
lesson_try_each = { $count ->
    [one] A digit can stay in one cell only if some digit of the other goes with it.
   *[other] A digit can stay in one cell only if the other cells can then keep the rule.
}
lesson_always_used = That always takes the { $digit }, so { $cells } is { $digit }.
lesson_claimed_by_rule = They all belong to { $rule }, which must therefore hold that { $digit }.
# $cells is a list of lesson_differs_by. There, $rule is a house or a rule.
lesson_common_peer = { $target } must differ from { $cells }. So whichever place is right, { $target } cannot be { $digit }.
lesson_differs_by = { $cell } (by { $rule })
lesson_leftovers_houses = { $count ->
    [one] { CAPITAL($lines) } holds each digit once, and so does { $regions }.
   *[other] { CAPITAL($lines) } hold each digit { $count ->
        [2] twice
       *[other] { SPELLED($count) } times
    }, and so do { $regions }.
}
lesson_leftovers = Take away the cells that they share. What is left over must match: the digits of { $innies } are those of { $outies }.
lesson_leftovers_lack = There can be no { $digits } in { $cells }, and so none on the other side: { $removals }.
lesson_leftovers_hold = There is one { $digit } in { $cells }, and so one on the other side, in { $holders }.
lesson_rule_covers = { CAPITAL($rule) } covers { $cells }.
lesson_others_hold = { $count ->
    [one] The other cell holds { $digits }.
   *[other] The other cells hold { $digits }.
}
lesson_combinations = With the candidates that are left, the digits can only be { $combinations }.
lesson_many_combinations = With the candidates that are left, { $count } combinations of digits make that total.
lesson_combinations_must_fit = A cell can take a digit of a combination only if the other cells can take the rest.
lesson_total_out_of_reach = With some candidates, the other cells could not make up the difference.
lesson_sees_holders = A cell that must differ from all of those goes without: { $removals }.
lesson_houses_total = { $count ->
    [one] { CAPITAL($houses) } holds each digit once, and so sums to { $total }.
   *[other] { CAPITAL($houses) } sum to { $each } each, and so to { $total } in all.
}
lesson_innies = The cages that lie wholly inside make { $caged }, and leave out only { $inside }.
lesson_outies = The cages there make { $caged }, and stick out only at { $outside }.
lesson_innies_and_outies = Cages that make { $caged } cover all but { $inside }, and stick out at { $outside }.
lesson_equation = So { $equation }.
lesson_implied_sum_name = the total of { $houses } ({ $equation })
lesson_merged_sum_name = the joint total of { $rules }
lesson_no_way_left = no way left to satisfy { $rule }
lesson_rule_removes = By { $rule }, { $removals }.
lesson_rule_removes_with = With { $causes }, by { $rule }, { $removals }.
