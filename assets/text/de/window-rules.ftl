menu_kind = Rätselart
menu_kind_classic = Klassisch
menu_draw_cages = Käfige zeichnen
menu_draw_regions = Regionen malen
menu_draw_rules = Andere Regeln zeichnen
menu_setter_tools = Autorenwerkzeuge
menu_show_rules = Regeln
menu_rules_of_notes = Notizen zu Regeln machen
kind_classic = klassisch
kind_changed = Die Rätselart ist jetzt: { $kind }
kind_refused = Die Regeln bleiben, wie sie waren
kind_has_no_boxes = ein { $size }×{ $size }-Gitter hat keine Blöcke und kann daher nur ein Freiform-Sudoku sein
kind_samurai_needs_nine = ein Samurai besteht aus 9×9-Gittern
kind_first_grid_kept = Nur das Gitter links oben ist noch da. „Zurück“ holt den Rest wieder.
watch_cannot = Bei diesem Rätsel kannst du nicht zusehen

draw_done = Fertig
draw_cages_how = Ziehe über die Felder eines Käfigs und tippe seine Summe
draw_cages_how_detail = Per Tastatur: Umschalt und Pfeile, dann die Summe, dann Eingabe für den nächsten Käfig. Um eine Summe zu ändern, klicke auf ihren Käfig und tippe. Entf entfernt einen Käfig.
draw_all_caged = Jedes Feld hat einen Käfig
draw_all_caged_detail = Drücke „Fertig“. Um eine Summe zu ändern, klicke auf ihren Käfig und tippe.
draw_totals_off = Eine Summe ist falsch
draw_totals_off_detail = Klicke auf ihren Käfig und tippe sie neu, oder lass sie suchen.
draw_uncaged = { $count ->
    [0] Jedes Feld hat einen Käfig
    [one] { $count } Feld ohne Käfig
   *[other] { $count } Felder ohne Käfig
}
draw_totals_short = Summen: { $sum } von { $wanted }, { $gap } zu wenig
draw_totals_right = Summen: { $sum }, wie es sein soll
draw_totals_over = Summen: { $sum } von { $wanted }, { $gap } zu viel
draw_regions_how = Ziehe über die Felder jeder Region
draw_regions_how_detail = Ist eine voll, beginnt das nächste Ziehen eine neue. Oder tippe zeilenweise die Region jedes Feldes. Entf nimmt ein Feld heraus.
draw_unpainted = { $count ->
    [0] Jedes Feld hat eine Region
    [one] { $count } Feld ohne Region
   *[other] { $count } Felder ohne Region
}
draw_region_count = { $count }/{ $wanted }
draw_region_spoken = Region { $number }, { $count } von { $wanted } Feldern

draw_rules_how = Wähle eine Regel zum Zeichnen oder hake eine fürs ganze Brett an
draw_rules_how_detail = Um eine zu entfernen, klicke auf eines ihrer Felder und drücke Entf.
draw_rule_detail = Per Tastatur: Umschalt und Pfeile, oder Leertaste auf jedem Feld. Eingabe beginnt die nächste Regel. Entf entfernt die am Cursor.
draw_another_rule = Andere Regel wählen

rules_set_by = Von { $name }
rules_setters_name = Name des Autors
rules_setters_words = In den Worten des Autors
solve_by_file = Das ist die Lösung aus der Datei

setter_counting = Lösungen werden gezählt…
setter_count = { $count ->
    [0] Keine Lösung
    [one] Eine Lösung
   *[other] { $count } Lösungen
}
setter_count_at_least = { $count ->
    [0] In der Zeit keine Lösung gefunden
    [one] Mindestens eine Lösung
   *[other] Mindestens { $count } Lösungen
}
setter_no_solution = Nimm die letzte Änderung zurück oder lass die Ursache suchen.
setter_candidates = { $is_cut_short ->
    [true] Die Zeit ist abgelaufen, daher kommen manche kleinen Ziffern vielleicht in keiner Lösung vor.
   *[false] Jede kleine Ziffer kommt in mindestens einer Lösung vor.
}
setter_seeking_spare = Entbehrliche Vorgaben werden gesucht…
setter_spare_clues = { $count ->
    [one] Die umrahmte Vorgabe ist entbehrlich.
   *[other] Jede der { $count } umrahmten Vorgaben ist für sich allein entbehrlich.
}
setter_spare_rules = Jeweils für sich allein entbehrlich: { $rules }.
setter_more_rules = { $count } weitere
setter_nothing_spare = Keine Vorgabe ist entbehrlich.

found_uncaged = { $count ->
    [one] Ein Feld hat keinen Käfig.
   *[other] { $count } Felder haben keinen Käfig.
}
card_opened_without_a_rule = Vielleicht fehlt eine Regel
card_regions_undrawn = Die Regionen sind nicht fertig
card_regions_undrawn_detail = Bis dahin werden nur Zeilen, Spalten und die bemalten Felder geprüft.
card_typing_order = { $by_rows ->
    [true] Du tippst die Zeilen des ganzen Bretts entlang, die Lücken werden übersprungen.
   *[false] Du tippst Gitter für Gitter: links oben, rechts oben, Mitte, dann die beiden unteren.
}
offer_typing_order = { $by_rows ->
    [true] Zeilenweise tippen
   *[false] Gitterweise tippen
}
card_candidates_decide = Die Kandidaten machen es eindeutig
card_candidates_decide_detail = Die Vorgaben allein haben mehrere Lösungen. Gehören die kleinen Ziffern zum Rätsel, hat es genau eine.
sums_cage = { $count ->
    [one] { $total } in einem Feld
   *[other] { $total } in { SPELLED($count) } Feldern
}
sums_more = …
sums_selected = Diese { $count } Felder ergeben { $sum }
sums_selected_so_far = Diese { $count } Felder ergeben bisher { $sum }
sums_left_out = { $count ->
    [one] Gezählt sind ganze Käfige und Ziffern, ein leeres Feld bleibt außen vor.
   *[other] Gezählt sind ganze Käfige und Ziffern, { $count } leere Felder bleiben außen vor.
}

board_redrawn = durch die Korrektur geändert
board_spare = entbehrlich
board_undrawn = noch nicht gezeichnet
board_in_rule = gehört zu { $rule }

sheet_drawing = Regeln zeichnen
keys_cage = Käfig zeichnen
keys_cage_how = Ziehen, oder Umschalt und Pfeile; dann die Summe tippen
keys_next_cage = Nächstes Feld ohne Käfig
keys_next_cage_how = Eingabe
keys_bare_cage = Käfig ohne Summe
keys_bare_cage_how = Felder auswählen, dann 0
keys_region = Region malen
keys_region_how = Ziehen, oder die Region jedes Feldes tippen
keys_rule = Andere Regel zeichnen
keys_rule_how = Ziehen, Umschalt und Pfeile, oder Leertaste je Feld; dann ggf. die Zahl tippen
keys_next_rule = Die nächste beginnen
keys_undraw = Regel entfernen, oder Feld aus seiner Region
keys_undraw_how = Entf
