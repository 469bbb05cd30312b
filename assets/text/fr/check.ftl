check_solutions = { $count ->
    [one] Les données ont { $count } solution.
   *[other] Les données ont { $count } solutions.
}
check_solutions_at_least = { $count ->
    [one] Les données ont au moins { $count } solution.
   *[other] Les données ont au moins { $count } solutions.
}
check_solutions_headline = { $count ->
    [one] { $count } solution
   *[other] { $count } solutions
}
check_solutions_at_least_headline = { $count ->
    [one] Au moins { $count } solution
   *[other] Au moins { $count } solutions
}
check_clues_missing = { $count ->
    [one] Il manque peut-être une donnée en { $cells }.
   *[other] Il manque peut-être des données en { $cells }.
}
check_many_clues_missing = { $others ->
    [one] Il manque peut-être des données en { $first } et dans { $others } autre case.
   *[other] Il manque peut-être des données en { $first } et dans { $others } autres cases.
}

# Each repair is an infinitive that starts with a consonant, since it follows "de".
check_repair_change = remplacer { $digit } par { $meant } en { $cell }
check_repair_move = déplacer le { $digit } de { $cell } à { $meant }
check_repair_total = remplacer le total { $total } par { $meant } en { $cell }
check_repair_cage = mettre { $cell } dans la cage de { $neighbour }
check_repair_region = mettre { $cell } dans la région de { $neighbour }
check_repair_regions = permuter les régions de { $cell } et de { $other }
check_repair_swap = permuter le { $digit } en { $cell } et le { $other_digit } en { $other_cell }
check_repair_remove = retirer le { $digit } en { $cell }
check_repair_label = { CAPITAL($repair) }

check_merits_answers = { $mistakes ->
    [0] convient à toutes les réponses
    [one] laisse { $mistakes } erreur
   *[other] laisse { $mistakes } erreurs
}
check_merits_answers_and_symmetry = { $mistakes ->
    [0] convient à toutes les réponses, rétablit la symétrie
    [one] laisse { $mistakes } erreur, rétablit la symétrie
   *[other] laisse { $mistakes } erreurs, rétablit la symétrie
}
check_merits_symmetry = rétablit la symétrie
check_merits_label = { CAPITAL($merits) }
