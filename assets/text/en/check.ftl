### What a check finds, for the window and the command alike.

## Several solutions

check_solutions = { $count ->
    [one] The clues have { $count } solution.
   *[other] The clues have { $count } solutions.
}
check_solutions_at_least = { $count ->
    [one] The clues have at least { $count } solution.
   *[other] The clues have at least { $count } solutions.
}
check_solutions_headline = { $count ->
    [one] { $count } solution
   *[other] { $count } solutions
}
check_solutions_at_least_headline = { $count ->
    [one] At least { $count } solution
   *[other] At least { $count } solutions
}
# $count is the number of $cells.
check_clues_missing = { $count ->
    [one] A clue may be missing at { $cells }.
   *[other] Clues may be missing at { $cells }.
}
check_many_clues_missing = { $others ->
    [one] Clues may be missing at { $first } and { $others } other cell.
   *[other] Clues may be missing at { $first } and { $others } other cells.
}

## Repairs of a miscopied clue. $meant is the digit, or the cell, that the original probably has.

check_repair_change = change { $cell } from { $digit } to { $meant }
check_repair_move = move the { $digit } from { $cell } to { $meant }
check_repair_total = change the total at { $cell } from { $total } to { $meant }
check_repair_cage = move { $cell } into the cage of { $neighbour }
check_repair_region = move { $cell } into the region of { $neighbour }
check_repair_regions = swap the regions of { $cell } and { $other }
check_repair_swap = swap { $digit } at { $cell } with { $other_digit } at { $other_cell }
check_repair_remove = remove the { $digit } at { $cell }
# One of those four, as an item of a list.
check_repair_label = { CAPITAL($repair) }

## What speaks for a repair or against it

check_merits_answers = { $mistakes ->
    [0] fits every answer
    [one] leaves { $mistakes } mistake
   *[other] leaves { $mistakes } mistakes
}
check_merits_answers_and_symmetry = { $mistakes ->
    [0] fits every answer, restores symmetry
    [one] leaves { $mistakes } mistake, restores symmetry
   *[other] leaves { $mistakes } mistakes, restores symmetry
}
check_merits_symmetry = restores symmetry
# One of those three, on a line of its own.
check_merits_label = { CAPITAL($merits) }
