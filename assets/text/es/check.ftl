check_solutions = { $count ->
    [one] Las pistas tienen { $count } solución.
   *[other] Las pistas tienen { $count } soluciones.
}
check_solutions_at_least = { $count ->
    [one] Las pistas tienen al menos { $count } solución.
   *[other] Las pistas tienen al menos { $count } soluciones.
}
check_solutions_headline = { $count ->
    [one] { $count } solución
   *[other] { $count } soluciones
}
check_solutions_at_least_headline = { $count ->
    [one] Al menos { $count } solución
   *[other] Al menos { $count } soluciones
}
check_clues_missing = { $count ->
    [one] Puede faltar una pista en { $cells }.
   *[other] Pueden faltar pistas en { $cells }.
}
check_many_clues_missing = { $others ->
    [one] Pueden faltar pistas en { $first } y en { $others } casilla más.
   *[other] Pueden faltar pistas en { $first } y en { $others } casillas más.
}

check_repair_change = cambiar el { $digit } de { $cell } por un { $meant }
check_repair_move = mover el { $digit } de { $cell } a { $meant }
check_repair_total = cambiar el total { $total } de { $cell } por { $meant }
check_repair_cage = pasar { $cell } a la jaula de { $neighbour }
check_repair_region = pasar { $cell } a la región de { $neighbour }
check_repair_regions = intercambiar las regiones de { $cell } y { $other }
check_repair_swap = intercambiar el { $digit } de { $cell } y el { $other_digit } de { $other_cell }
check_repair_remove = quitar el { $digit } de { $cell }
check_repair_label = { CAPITAL($repair) }

check_merits_answers = { $mistakes ->
    [0] encaja con cada respuesta
    [one] deja { $mistakes } error
   *[other] deja { $mistakes } errores
}
check_merits_answers_and_symmetry = { $mistakes ->
    [0] encaja con cada respuesta y da simetría
    [one] deja { $mistakes } error y da simetría
   *[other] deja { $mistakes } errores y da simetría
}
check_merits_symmetry = recupera la simetría
check_merits_label = { CAPITAL($merits) }
