## Rules of the whole board

kind_anti_knight = anti-knight
anti_knight_tool = Anti-knight
anti_knight_name = the anti-knight rule
anti_knight_sentence = Cells that are a chess knight's move apart hold different digits.
anti_knight_broken = { $one } and { $other } are a knight's move apart

kind_anti_king = anti-king
anti_king_tool = Anti-king
anti_king_name = the anti-king rule
anti_king_sentence = Cells that touch, even at a corner, hold different digits.
anti_king_broken = { $one } and { $other } are a king's move apart

kind_non_consecutive = non-consecutive
non_consecutive_tool = Non-consecutive
non_consecutive_name = the non-consecutive rule
non_consecutive_sentence = Digits that share an edge never differ by 1.
non_consecutive_broken = { $one } and { $other } are neighbours, and are consecutive

kind_disjoint_groups = disjoint groups
disjoint_groups_tool = Disjoint groups
disjoint_groups_name = the disjoint groups
disjoint_group_name = the disjoint group of { $cell }
disjoint_groups_sentence = Cells at the same place in their boxes hold different digits.
disjoint_groups_need_boxes = disjoint groups need a size of grid that has boxes

## Single cells

kind_parity = odd-even
parity_tool = { $is_odd ->
    [true] Odd cell
   *[false] Even cell
}
parity_name = { $is_odd ->
    [true] the odd disc at { $cell }
   *[false] the even square at { $cell }
}
parity_sentence = { $is_odd ->
    [true] A digit on a grey disc is odd.
   *[false] A digit on a grey square is even.
}
parity_broken = { $is_odd ->
    [true] { $cell } must be odd, and holds { $digit }
   *[false] { $cell } must be even, and holds { $digit }
}

extreme_tool = { $is_maximum ->
    [true] Maximum cell
   *[false] Minimum cell
}
extreme_name = { $is_maximum ->
    [true] the maximum cell { $cell }
   *[false] the minimum cell { $cell }
}
extreme_sentence = { $is_maximum ->
    [true] A shaded cell whose signs point out is greater than each neighbour that they point at.
   *[false] A shaded cell whose signs point in is smaller than each neighbour that they point from.
}
extreme_broken = { $is_maximum ->
    [true] { $greater } is a maximum, and must be greater than { $smaller }
   *[false] { $smaller } is a minimum, and must be smaller than { $greater }
}

## Signs on an edge

kind_greater_than = greater-than
greater_than_tool = Greater than
greater_than_advice = Drag from the greater cell to its smaller neighbour.
greater_than_name = the sign { $greater } > { $smaller }
greater_than_sentence = A sign between two cells points at the smaller digit.
greater_than_broken = { $greater } must be greater than { $smaller }

kind_kropki = kropki
dot = { $is_white ->
    [true] white dot
   *[false] black dot
}
dot_tool = { $is_white ->
    [true] White dot
   *[false] Black dot
}
dot_advice = { $is_white ->
    [true] Drag from one cell to its neighbour. For a difference other than 1, type that next.
   *[false] Drag from one cell to its neighbour. For a ratio other than 2, type that next.
}
# $dot is the message dot, and then its number if it has one.
dot_name = the { $dot } between { $cells }
dot_sentence = { $is_white ->
    [true] Digits with a white dot between them differ by 1.
   *[false] Of two digits with a black dot between them, one is twice the other.
}
dot_with_number_sentence = { $is_white ->
    [true] Digits with a { $number } in a white dot between them differ by { $number }.
   *[false] Of two digits with a { $number } in a black dot between them, one is { $number } times the other.
}
dot_broken = { $is_white ->
    [true] { $one } and { $other } have a white dot between them, and do not differ by { $number }
   *[false] { $one } and { $other } have a black dot between them, and neither is { $number } times the other
}
all_dots_tool = { $is_white ->
    [true] All white dots given
   *[false] All black dots given
}
all_dots_name = { $is_white ->
    [true] the rule that all white dots are given
   *[false] the rule that all black dots are given
}
all_dots_sentence = { $is_white ->
    [true] Neighbours with no dot between them never differ by { $number }.
   *[false] Of two neighbours with no dot between them, neither is { $number } times the other.
}
all_dots_broken = { $is_white ->
    [true] { $one } and { $other } differ by { $number }, and have no dot between them
   *[false] { $one } and { $other } have a ratio of { $number }, and no dot between them
}

# $letter is X or V.
kind_xv = XV
xv_tool = { $letter } (sum { $total })
xv_name = the { $letter } between { $cells }
xv_sentence = Digits with the letter { $letter } between them sum to { $total }.
xv_broken = { $one } and { $other } have the letter { $letter } between them, and do not sum to { $total }
all_xv_tool = Every { $letter } given
all_xv_name = the rule that every { $letter } is given
all_xv_sentence = Every { $letter } is given: neighbours with no letter between them never sum to { $total }.
all_xv_broken = { $one } and { $other } sum to { $total }, and have no { $letter } between them

## Lines. $extent is rules_line_extent, and $rule is the line's name.

kind_thermo = thermo
thermo_tool = Thermometer
thermo_advice = Drag from the bulb to the tip. For a branch, start at the same bulb again.
thermo_name = the thermometer { $extent }
thermo_sentence = Digits rise along a thermometer, from its bulb.
thermo_broken = { $is_falling ->
    [true] { $rule } does not rise from { $one } to { $other }
   *[false] { $rule } has too few digits to rise through, between { $one } and { $other }
}
thermo_no_room = { $is_low ->
    [true] the { $digit } in { $cell } is too low to be so far along { $rule }
   *[false] the { $digit } in { $cell } is too high to leave digits for the rest of { $rule }
}

kind_arrow = arrow
arrow_tool = Arrow
arrow_advice = Drag from the circle to the tip. To make a pill of the first cells, type how many they are.
arrow_name = the arrow from { $circle } to { $tip }
arrow_sentence = { $is_pill ->
    [true] The digits on an arrow from a pill sum to the number in that pill, read rightwards or downwards.
   *[false] The digits on an arrow sum to the digit in its circle.
}
arrow_incomplete = an arrow needs 1 to { $limit } cells in its circle, and at least one more

kind_whispers = whispers
whispers_tool = Whispers
whispers_advice = Drag along the line. For another gap, such as the 4 of Dutch whispers, type that next.
whispers_name = the whisper line with a gap of { $gap } { $extent }
whispers_sentence = { $is_dutch ->
    [true] Along an orange line with diamonds, each digit differs from the next by at least { $gap }.
   *[false] Along a green line with diamonds, each digit differs from the next by at least { $gap }.
}
whispers_with_number_sentence = Along a green line marked { $gap }, each digit differs from the next by at least { $gap }.
whispers_broken = { $one } and { $other } are next to each other on a whisper line, and differ by less than { $gap }

kind_renban = renban
renban_tool = Renban
renban_name = the renban line { $extent }
renban_sentence = A purple line with beads holds consecutive digits, each once and in any order.
renban_broken = { $rule } holds { $low } and { $high }, which are too far apart for { SPELLED($count) } consecutive digits

kind_palindrome = palindrome
palindrome_tool = Palindrome
palindrome_name = the palindrome { $extent }
palindrome_sentence = A plain grey line reads the same from both ends.
palindrome_broken = { $one } and { $other } mirror each other on a palindrome, and must be the same

kind_between = between line
between_tool = Between line
between_advice = Drag from one circle to the other.
between_name = the between line { $extent }
between_sentence = The digits on a line that joins two circles are higher than one circle's, and lower than the other's.
between_broken = the digits on { $rule } must lie strictly between { $one } and { $other }
between_no_room = the digits on { $rule } can no longer all lie between those of its circles

kind_region_sum = region sum
region_sum_tool = Region sum line
region_sum_name = the region sum line { $extent }
region_sum_sentence = Thick borders cut a blue line with crossbars into pieces, which all have the same sum.
region_sum_broken = { $is_full ->
    [true] { $rule } sums to { $least } in its piece at { $high }, and to { $most } in its piece at { $low }
   *[false] { $rule } sums to at least { $least } in its piece at { $high }, and to at most { $most } in its piece at { $low }
}

## Corners

kind_quadruple = quadruple
quadruple_tool = Quadruple
quadruple_advice = Drag across the four cells, and type up to four digits.
quadruple_name = the quadruple { $digits } at the bottom right of { $cell }
quadruple_sentence = The digits in a circle on a corner are among the four cells round it, each as often as it is listed or more.
quadruple_does_not_fit = a quadruple needs four cells, and one to four of the board's digits
quadruple_broken = { $count ->
    [0] { $rule } lacks { $digits }
    [one] { $rule } still needs { $digits }, and has one cell left
   *[other] { $rule } still needs { $digits }, and has { SPELLED($count) } cells left
}

## Outside the grid

kind_sandwich = sandwich
sandwich_tool = Sandwich
sandwich_advice = Drag inwards from where the clue stands, along its row or column, and type the sum.
sandwich_name = the { $total } sandwich of { $house }
sandwich_sentence = A number outside a row or column is the sum of the digits between its 1 and its { $highest }.
sandwich_not_straight = a sandwich runs along a row or a column

kind_little_killer = little killer
little_killer_tool = Little killer
little_killer_advice = Drag along the diagonal, away from where the clue stands, and type the sum.
little_killer_name = the { $total } diagonal that runs { $way } from { $start }
little_killer_way = { $is_down ->
    [true] { $is_right ->
        [true] down and right
       *[false] down and left
    }
   *[false] { $is_right ->
        [true] up and right
       *[false] up and left
    }
}
little_killer_sentence = A number with an arrow outside the grid is the sum of the diagonal that it points along.
little_killer_not_diagonal = a little killer runs along a diagonal

## A cage in which digits may repeat

sum_cage_tool = Cage with repeats
sum_cage_advice = Drag over its cells, and type their sum.
sum_cage_name = the cage marked ={ $total } at { $cell }
sum_cage_sentence = The digits in a cage whose total has an = sum to that total, and may repeat where no other rule forbids it.

## Signs of a rule that was not read. Each is a clause.

hidden_rule_drawings = it has shapes or colours that Ninefold cannot read
hidden_rule_other_solution = its file has a solution that is not the one solution of the rules that were read
hidden_rule_no_single_solution = it comes with a text, and the rules that were read do not give it one solution
hidden_rule = { $has_solution ->
    [true] this puzzle may have a rule that is not played here, since { $sign }. Answers are judged by the file's solution
   *[false] this puzzle may have a rule that is not played here, since { $sign }. What is said of it holds only for the rules that were read
}
