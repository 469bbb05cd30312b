review_read_first = Lass zuerst das Gitter lesen oder drücke Esc.
review_accept_first = Übernimm zuerst das Gelesene, oder hebe es mit Esc für später auf.
review_refusal = Ein Bild wird gerade durchgesehen
review_drag_dots = Ziehe die vier Punkte auf die Ecken des Gitters und drücke dann „Gitter lesen“.
review_progress = Das Bild wird gelesen…
review_no_grid = Kein Sudoku-Gitter gefunden
review_blank_grid = Das Gitter ist leer
review_illegible = Keine Sudoku-Ziffern lesbar
review_other_rule = Das Gitter hat eine Regel, die Ninefold nicht lesen kann
review_no_grid_detail = Zeigt das Bild ein Rätsel, ziehe die vier Punkte auf seine Ecken. Drücke dann „Gitter lesen“.
review_no_square = Die Punkte bilden kein Quadrat
review_no_digits = Dort wurden keine Ziffern gefunden
review_move_corners = Verschiebe die Ecken
review_or_other_grid = Oder klicke auf ein anderes umrandetes Gitter.
review_settled = { $cell } ist durch die Regeln geklärt ({ $number } von { $count })
review_doubtful = { $cell } ist unsicher ({ $number } von { $count })
review_keys = Tippe die Ziffer oder drücke Tab.
review_cage_keys = Tippe die Summe, oder wähle zuerst die Felder des Käfigs aus. Drücke dann Eingabe.
review_region_keys = Wähle unten eine Region und klicke ihre Felder an. Drücke dann Eingabe.
review_was_read = Es wurde als { $reading } gelesen.
review_confidence = Mit { $percent }{ "\u00A0" }% Sicherheit gelesen.
review_is_empty = { $cell } ist leer
review_is_clue = { $cell } ist Vorgabe { $digit }
review_is_answer = { $cell } ist Eintrag { $digit }
review_given_read = { $given } gelesen
review_both_read = { $answers ->
    [one] { $given } und { $answers } Eintrag gelesen
   *[other] { $given } und { $answers } Einträge gelesen
}
review_kind = Art: { $kind }.
review_copied = Alle sind handgeschrieben und gelten daher als Vorgaben.
review_may_have_a_rule = Vielleicht gibt es eine weitere Regel
review_may_be_misread = { $count ->
    [one] { $count } Feld vielleicht falsch gelesen
   *[other] { $count } Felder vielleicht falsch gelesen
}
review_other_grids = Für ein anderes Gitter im Bild drücke „Ecken“.
review_broken = Die Vorgaben haben keine eindeutige Lösung. Vergleiche sie mit dem Bild.
review_no_doubt = Kein Feld ist unsicher.
review_still_marked = { $count ->
    [one] Noch { $count } Feld markiert.
   *[other] Noch { $count } Felder markiert.
}

review_read = Gitter lesen
review_back = Zurück
review_whole_picture = Das ganze Bild
review_corner = Ecke { $number }

review_switch = Vorgabe/Eintrag wechseln
review_corners = Ecken
review_next_mark = Nächstes
review_empty_marks = Markierte leeren
review_cages = Käfige
review_regions = Regionen
review_confirm = Stimmt so
offer_switch_all = Es sind Einträge (S)
review_discard = Verwerfen
review_accept_and_check = Übernehmen, prüfen
review_accept = Übernehmen
review_straight_picture = Das entzerrte Bild
