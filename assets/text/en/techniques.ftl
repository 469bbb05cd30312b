### What the solving techniques are called, and the idea of each for someone who has not met it.
### A name is written as it stands inside a sentence.

# A technique's name on its own, as the title of a card.
technique_heading = { CAPITAL($technique) }

## Singles

technique_full_house = full house
technique_full_house_idea = A row, column or box has just one empty cell.
technique_hidden_single = hidden single
technique_hidden_single_idea = A digit fits in just one cell of a row, column or box.
technique_naked_single = naked single
technique_naked_single_idea = Every digit but one is ruled out for a cell.

## Intersections

technique_pointing = pointing
technique_pointing_idea = Within a box, all the places for a digit lie in one row or column.
technique_claiming = claiming
technique_claiming_idea = Within a row or column, all the places for a digit lie in one box.

## Subsets

technique_naked_pair = naked pair
technique_naked_pair_idea = Two cells of a row, column or box have only two digits between them.
technique_naked_triple = naked triple
technique_naked_triple_idea = Three cells of a row, column or box have only three digits between them.
technique_naked_quad = naked quad
technique_naked_quad_idea = Four cells of a row, column or box have only four digits between them.
technique_hidden_pair = hidden pair
technique_hidden_pair_idea = Two digits fit only in the same two cells of a row, column or box.
technique_hidden_triple = hidden triple
technique_hidden_triple_idea = Three digits fit only in the same three cells of a row, column or box.
technique_hidden_quad = hidden quad
technique_hidden_quad_idea = Four digits fit only in the same four cells of a row, column or box.

## Fish

technique_finned_fish_idea = In a few rows, a digit fits only in as many columns, or the other way round, apart from a “fin”: one or two extra places in one box.
technique_x_wing = X-wing
technique_x_wing_idea = In two rows, a digit fits only in the same two columns, or the other way round.
technique_finned_x_wing = finned X-wing
technique_sashimi_x_wing = sashimi X-wing
technique_swordfish = swordfish
technique_swordfish_idea = In three rows, a digit fits only in the same three columns, or the other way round.
technique_finned_swordfish = finned swordfish
technique_sashimi_swordfish = sashimi swordfish
technique_jellyfish = jellyfish
technique_jellyfish_idea = In four rows, a digit fits only in the same four columns, or the other way round.
technique_finned_jellyfish = finned jellyfish
technique_sashimi_jellyfish = sashimi jellyfish

## Two pairs of places for one digit

technique_skyscraper = skyscraper
technique_skyscraper_idea = Two rows, or two columns, have just two places each for a digit, and two of those line up.
technique_two_string_kite = two-string kite
technique_two_string_kite_idea = A row and a column have just two places each for a digit, and two of those share a box.
technique_turbot_fish = turbot fish
technique_turbot_fish_idea = A digit has two pairs of places, and one place of each pair clashes with the other.
technique_empty_rectangle = empty rectangle
technique_empty_rectangle_idea = In a box, all the places for a digit lie on one row and one column, like a cross.

## Wings

technique_xy_wing = XY-wing
technique_xy_wing_idea = A cell has two digits left, and either one forces the same digit into another cell.
technique_xyz_wing = XYZ-wing
technique_xyz_wing_idea = A cell has three digits left, and two of them force the third into a cell nearby.
technique_w_wing = W-wing
technique_w_wing_idea = Two cells have the same two digits left, and there is no room for both to take the first.

## Unique rectangles

technique_unique_rectangle_idea = Four cells must not end up with just two digits that could swap, because the puzzle has only one solution.
technique_unique_rectangle_1 = unique rectangle, type 1
technique_unique_rectangle_2 = unique rectangle, type 2
technique_unique_rectangle_3 = unique rectangle, type 3
technique_unique_rectangle_4 = unique rectangle, type 4
technique_unique_rectangle_5 = unique rectangle, type 5
technique_unique_rectangle_6 = unique rectangle, type 6
technique_hidden_rectangle = hidden rectangle

## Bivalue universal grave

technique_bug_plus_one = BUG+1
technique_bug_plus_one_idea = Every empty cell but one has two digits left. Only that one stands in the way of a second solution.

## Colouring

technique_simple_colouring_idea = Pairs of places for a digit link up, and sort their cells into two groups.
technique_colour_trap = colour trap
technique_colour_wrap = colour wrap
technique_remote_pair = remote pair
technique_remote_pair_idea = Cells with the same two digits left form a chain, along which the digits take turns.

## Chains

technique_x_chain = X-chain
technique_x_chain_idea = Pairs of places for one digit form a chain, and one of its two ends must hold the digit.
technique_xy_chain = XY-chain
technique_xy_chain_idea = Cells with two digits left form a chain, and one of its two ends must hold a certain digit.
technique_alternating_inference_chain = alternating inference chain
technique_alternating_inference_chain_idea = Either-or choices form a chain, in which each settles the next. One of its two ends must be true.

technique_continuous_loop = continuous loop
technique_continuous_loop_idea = A chain of either-or choices leads back to where it began. Each of its joints then rules out candidates.
technique_grouped_chain = grouped chain
technique_grouped_chain_idea = A chain of either-or choices, in which a few places for a digit that lie in line count as one.
technique_als_chain = chain with almost locked sets
technique_als_chain_idea = A chain of either-or choices that passes through a group of cells with just one digit to spare. If the group loses one digit, it uses all the others.
technique_pattern_chain = chain with almost-patterns
technique_pattern_chain_idea = A chain of either-or choices that passes through a pattern with one candidate too many: an almost X-wing or swordfish, an almost unique rectangle, or two groups of cells that compete.
technique_medusa = 3D Medusa
technique_medusa_idea = Pairs of places, and cells with two digits left, link up and sort their candidates into two groups. One group is all true, and the other all false.

## Sue de Coq

technique_sue_de_coq = Sue de Coq
technique_sue_de_coq_idea = Some cells of a box and a line that crosses it have just as many digits as there are cells.

## Almost locked sets

technique_als_xz = ALS-XZ
technique_als_xz_idea = An almost locked set (ALS) is a group of cells with just one digit to spare. Here two compete for a digit.
technique_wxyz_wing = WXYZ-wing
technique_wxyz_wing_idea = Four cells have four digits between them. One cell has just two, and competes with the other three for one of those.
technique_death_blossom = Death Blossom
technique_death_blossom_idea = Whichever digit one cell takes, some group of cells loses its one spare digit. Each of those groups then holds the same other digit.
technique_als_xy_wing = ALS-XY-wing
technique_als_xy_wing_idea = An almost locked set (ALS) is a group of cells with just one digit to spare. Here one competes with two others.

## Forcing chains and nets

technique_forcing_net_on_one_digit = forcing net on one digit
technique_forcing_net_on_one_digit_idea = Trying a digit in a cell forces its other places, until it has nowhere to go.
technique_forcing_chain = forcing chain
technique_forcing_chain_idea = Trying a digit sets off chains of either-or choices, which lead to a dead end.
technique_forcing_net = forcing net
technique_forcing_net_idea = Trying a digit forces others, which together lead to a dead end.
technique_nested_forcing_net = nested forcing net
technique_nested_forcing_net_idea = Trying a digit leads to a dead end, with further trials along the way.

## When nothing else applies

technique_guess = guess
technique_guess_idea = No technique gets any further here. This digit comes from the solution, with no proof.

## Levels and ratings

level_easy = easy
level_medium = medium
level_hard = hard
level_expert = expert
level_extreme = extreme
# A level on its own, as a choice in a list.
level_label = { CAPITAL($level) }
# "hard, 4.2 (XY-wing)". $technique is the hardest one that the puzzle needs.
rating = { $level }, { $score } ({ $technique })
rating_label = { CAPITAL($level) }, { $score } ({ $technique })

## Killers and jigsaws

technique_cage_combinations = cage combinations
technique_cage_combinations_idea = Only a few sets of different digits make a cage's total.
technique_innies_and_outies = rule of 45 (innies and outies)
technique_innies_and_outies_idea = Each row, column and box sums to the same total, which on a 9×9 is 45. Take away their cages, and the cells that are left inside (innies) or that stick out (outies) have a known total too.
technique_cage_intersection = cage intersection
technique_cage_intersection_idea = A cage crosses a row, column or box. A digit that one of the two must hold, and can hold only where they cross, belongs to the other as well.
technique_law_of_leftovers = law of leftovers
technique_law_of_leftovers_idea = Some rows or columns cover almost the same cells as just as many regions. The cells that are left over on each side hold the same digits.
technique_common_peer = common peer elimination
technique_common_peer_idea = A cell must differ from every place that a digit has in some row, column or box, so it cannot hold that digit.

## The setters' rules

technique_thermo_range = thermometer range
technique_thermo_range_idea = A cell of a thermometer needs room for the lower digits before it, and for the higher ones after it.
technique_arrow_sum = arrow sum
technique_arrow_sum_idea = The circle can only be a total that its arrow can make, and the arrow can only make what fits in the circle.
technique_kropki_pair = kropki pair
technique_kropki_pair_idea = A digit can stand beside a dot only if its partner can stand on the other side.
technique_xv_pair = XV pair
technique_xv_pair_idea = Only 1+4 and 2+3 make a V. Only 1+9, 2+8, 3+7 and 4+6 make an X.
technique_negative_constraint = negative constraint
technique_negative_constraint_idea = Where all the dots or letters are given, two neighbours without one cannot hold digits that would need one.
technique_non_consecutive = non-consecutive neighbours
technique_non_consecutive_idea = A cell cannot hold a digit if each digit that its neighbour could take is the same, one more or one less.
technique_inequality = inequality
technique_inequality_idea = The greater of two cells must be above the other's lowest digit, and the smaller below the other's highest.
technique_whisper_gap = whisper gap
technique_whisper_gap_idea = Neighbours on a whisper line are far apart, so high and low digits take turns. A digit near the middle has few partners, or none.
technique_renban_run = renban run
technique_renban_run_idea = A renban line holds one unbroken run of digits, and only a few runs fit its cells.
technique_palindrome_mirror = palindrome mirror
technique_palindrome_mirror_idea = Cells at the same distance from the two ends of a palindrome are the same, so each loses what the other cannot be.
technique_between_range = between-line range
technique_between_range_idea = The digits on a between line need one circle below them all, and the other above them all.
technique_region_sum = region sum
technique_region_sum_idea = Each piece of a region sum line must make a total that all its other pieces can make.
technique_quadruple = quadruple
technique_quadruple_idea = The digits in a corner's circle take up cells round it, and each needs a place there.
technique_sandwich_sum = sandwich sum
technique_sandwich_sum_idea = A sandwich's total needs a certain number of cells, so the lowest digit and the highest can only stand so far apart.
technique_sum_range = sum range
technique_sum_range_idea = If the other cells of a sum are as high or as low as they can be, that limits the last one.
