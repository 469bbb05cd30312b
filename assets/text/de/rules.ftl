kind_samurai = Samurai
kind_overlapping = überlappende Gitter
kind_jigsaw = Freiform
kind_killer = Killer
kind_diagonal = Diagonal
kind_windoku = Windoku
kind_extra_regions = Extraregionen
kind_candidates = vorgegebene Kandidaten

kind_label = { CAPITAL($kind) }
kind_with_size = { $size }×{ $size } { $kind }
status_cages = { $count ->
    [one] { $count } Käfig
   *[other] { $count } Käfige
}

house_of_grid = { $house } von Gitter { $number }
house_region = Region { $number }
overlapping_sentence = Jedes Gitter ist ein eigenes Sudoku. Wo sich zwei überlappen, gehören die Felder zu beiden.
jigsaw_sentence = Jede dick umrandete Region enthält jede Ziffer einmal.

cage_name = Käfig { $cell }
cage_name_with_total = { $total }er-Käfig { $cell }
cage_sentence = Die Ziffern in einem gestrichelten Käfig sind alle verschieden und ergeben die Summe in seiner Ecke.
cage_empty = ein Käfig hat keine Felder
cage_too_large = Käfig { $cell } hat { $count } Felder, es gibt aber nur { $limit } verschiedene Ziffern
cage_impossible = { $count ->
    [one] Käfig { $cell } kann nicht die Summe { $total } haben, denn eine Ziffer ergibt { $least } bis { $most }
   *[other] Käfig { $cell } kann nicht die Summe { $total } haben, denn { SPELLED($count) } verschiedene Ziffern ergeben { $least } bis { $most }
}
cage_wrong_sum = Käfig { $cell } ergibt { $sum } statt { $total }
cage_over = Käfig { $cell } ist noch nicht voll und ergibt schon { $sum } von { $total }
cage_out_of_reach = { $count ->
    [one] in Käfig { $cell } fehlt bis zur Summe { $total } noch { $rest }, und das kann sein letztes Feld nicht liefern
   *[other] in Käfig { $cell } fehlt bis zur Summe { $total } noch { $rest }, und das können seine { SPELLED($count) } leeren Felder nicht liefern
}

diagonal_falling = Diagonale „abwärts“
diagonal_rising = Diagonale „aufwärts“
diagonal_sentence = Jede markierte Diagonale enthält jede Ziffer einmal.
windows_name = Regel „Fenster“
window_name = Fenster { $cell }
windows_sentence = Jedes getönte Fenster enthält jede Ziffer einmal.
windows_do_not_fit = ein { $size }×{ $size }-Gitter hat keine Fenster
extra_region_name = Extraregion { $cell }
extra_region_sentence = In einer getönten Region wiederholt sich keine Ziffer.
extra_region_size = eine Extraregion braucht 2 bis { $limit } Felder, diese hat aber { $count }

candidates_name = Kandidatenvorgabe „{ $digits }“
candidates_sentence = Jedes Feld enthält einen seiner vorgegebenen Kandidaten.
candidates_broken = die vorgegebenen Kandidaten erlauben in { $cell } nur { $digits }, nicht { $digit }

rules_bad_size = ein Gitter hat { $sizes } Felder je Seite, nicht { $size }
rules_bad_grid_count = ein Brett hat 1 bis { $limit } Gitter, nicht { $count }
rules_grid_too_far = das Gitter bei { $corner } ragt über das größte Brett ({ $limit }×{ $limit }) hinaus
rules_grids_adrift = die Gitter müssen in Zeile 1 und in Spalte 1 beginnen
rules_bad_boxes = { $rows }×{ $columns }-Blöcke passen nicht in diese { $size }×{ $size }-Gitter
rules_bad_region_count = das Brett braucht { $wanted } Regionen, nicht { $count }
rules_bad_region_cell = Feld { $cell } liegt außerhalb des Bretts oder in zwei Regionen
rules_region_size = { $count ->
    [one] Region { $number } bei { $first } hat ein Feld statt { $wanted }
   *[other] Region { $number } bei { $first } hat { $count } Felder statt { $wanted }
}
rules_region_empty = Region { $number } hat keine Felder
rules_cell_off_board = Feld { $cell } liegt außerhalb des Bretts
rules_cell_twice = Feld { $cell } kommt in einer Regel zweimal vor
rules_bad_digits = eine Regel braucht Ziffern, die es auf dem Brett gibt
rules_too_many = ein Rätsel darf höchstens { $limit } Regeln haben
rules_too_many_houses = ein Rätsel darf höchstens { $limit } Extraregionen, Fenster und Diagonalen haben
read_boxes_and_regions = ein Brett hat Blöcke oder Regionen, dieses hat aber beides

totals_off = Die Summen ergeben zusammen { $sum }, müssten aber { $wanted } ergeben.

kind_mixed = gemischte Regeln
# Nominative or accusative, never dative.
rules_digit_in = die { $digit } in { $cell }
rules_line_extent = von { $first } bis { $last }
rules_place_on_line = { $rule }, als Feld { $number } von { $count }
rules_line_too_short = eine Linie braucht mindestens zwei Felder
rules_line_too_long = eine Linie darf höchstens { $limit } Felder haben
rules_not_an_edge = diese Regel steht zwischen zwei Feldern mit einer gemeinsamen Kante
rules_bad_number = diese Regel braucht eine Zahl von { $least } bis { $most }, nicht { $number }
rules_needs_one_grid = eine Vorgabe außerhalb des Gitters braucht ein Brett mit nur einem Gitter
rules_not_at_the_edge = eine Vorgabe außerhalb des Gitters muss am Rand beginnen, und { $cell } liegt nicht dort
rules_too_long = { $rule } hat { $count } Felder, es gibt aber nur { $limit } verschiedene Ziffern
rules_wrong_sum = { $rule } ergibt { $sum } statt { $total }
rules_sum_too_high = { $rule } ergibt mindestens { $least }, also mehr als { $highest }
rules_sum_too_low = { $rule } ergibt höchstens { $most }, also weniger als { $lowest }
classic_sentence = Jede Zeile, jede Spalte und jeder Block enthält jede Ziffer einmal.
lines_sentence = Jede Zeile und jede Spalte enthält jede Ziffer einmal.
tool_cell_advice = Klicke auf jedes Feld oder drücke dort die Leertaste.
tool_edge_advice = Ziehe von einem Feld zu seinem Nachbarn.
tool_line_advice = Ziehe die Linie entlang.
extra_region_tool = Extraregion
extra_region_advice = Ziehe über ihre Felder.
