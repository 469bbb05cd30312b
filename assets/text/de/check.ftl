check_solutions = { $count ->
    [one] Die Vorgaben haben { $count } Lösung.
   *[other] Die Vorgaben haben { $count } Lösungen.
}
check_solutions_at_least = { $count ->
    [one] Die Vorgaben haben mindestens { $count } Lösung.
   *[other] Die Vorgaben haben mindestens { $count } Lösungen.
}
check_solutions_headline = { $count ->
    [one] { $count } Lösung
   *[other] { $count } Lösungen
}
check_solutions_at_least_headline = { $count ->
    [one] Mindestens { $count } Lösung
   *[other] Mindestens { $count } Lösungen
}
check_clues_missing = { $count ->
    [one] In { $cells } fehlt vielleicht eine Vorgabe.
   *[other] In { $cells } fehlen vielleicht Vorgaben.
}
check_many_clues_missing = { $others ->
    [one] In { $first } und { $others } weiteren Feld fehlen vielleicht Vorgaben.
   *[other] In { $first } und { $others } weiteren Feldern fehlen vielleicht Vorgaben.
}

check_repair_change = die { $digit } in { $cell } durch { $meant } ersetzen
check_repair_move = die { $digit } von { $cell } nach { $meant } verschieben
check_repair_total = die Summe { $total } bei { $cell } durch { $meant } ersetzen
check_repair_cage = Feld { $cell } dem Käfig von { $neighbour } zuordnen
check_repair_region = Feld { $cell } der Region von { $neighbour } zuordnen
check_repair_regions = die Regionen von { $cell } und { $other } tauschen
check_repair_swap = die { $digit } in { $cell } mit der { $other_digit } in { $other_cell } tauschen
check_repair_remove = die { $digit } in { $cell } entfernen
check_repair_label = { CAPITAL($repair) }

check_merits_answers = { $mistakes ->
    [0] passt zu allen Einträgen
    [one] { $mistakes } Fehler bleibt
   *[other] { $mistakes } Fehler bleiben
}
check_merits_answers_and_symmetry = { $mistakes ->
    [0] passt zu allen Einträgen, wieder symmetrisch
    [one] { $mistakes } Fehler bleibt, wieder symmetrisch
   *[other] { $mistakes } Fehler bleiben, wieder symmetrisch
}
check_merits_symmetry = wieder symmetrisch
check_merits_label = { CAPITAL($merits) }
