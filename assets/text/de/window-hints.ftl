hint_key_of_digit = Eine kleine { $digit } zeigt, wo die Ziffer noch nicht ausgeschlossen ist.
hint_key = Die kleinen Ziffern zeigen, was in jedem Feld noch stehen kann.
hint_cell_names = { $cell } heißt Zeile { $row }, Spalte { $column }.
hint_box_names = Blöcke werden von links oben in Leserichtung gezählt.
hint_grid_names = Die Gitter werden von links oben in Leserichtung gezählt.
hint_other_houses = Was für einen Block gilt, gilt auch für eine Region, eine Diagonale oder ein Fenster.
hint_shapes = Kreise, Quadrate und Rauten unterscheiden die Teile des Musters.
hint_notation = Ein = verbindet zwei Aussagen, von denen eine stimmt, ein - zwei, die nicht beide stimmen können. (5)r1c23 ist eine 5 in r1c2 oder r1c3, -> heißt „erzwingt“ und <> „ist nicht“.
hint_arrows = Ein durchgezogener Pfeil führt zu einer Ziffer, die dann gesetzt wird, ein gestrichelter zu einer, die dann wegfällt.
hint_solid_lines = Von zwei Ziffern an einer durchgezogenen Linie stimmt eine.
hint_dashed_lines = Zwei Ziffern an einer gestrichelten Linie können nicht beide stimmen.

hint_placed_plainly = Die { $digit } ist an ihrem Platz
hint_lost_note = In { $cell } fehlt die richtige Notiz
hint_lost_note_detail = Keine der Notizen in { $cell } stimmt. Möglich ist dort noch { $digits }.
hint_look_at_box = Sieh dir { $house } an.
hint_where = Wo du suchen kannst
hint_mistake_first = Vorab: Es gibt einen Fehler
hint_notes_first = Vorab: Einige Notizen sind falsch
hint_erased = { $cell } radiert
hint_refilled = { $cell } aufgefüllt
hint_applied_detail = { $technique }: Der Schritt { $outcome }. Spätere Tipps bauen darauf auf.
hint_applied = Übernommen

hint_not_your_board = Das ist das Brett der Erklärung
hint_not_your_board_detail = Schließe die Erklärung, um an deinem Brett weiterzumachen.
hint_solution_shows = Die Lösung wird gezeigt
hint_solution_shows_detail = Verbirg sie, um einen Tipp zu bekommen.
hint_progress = Ninefold überlegt…
hint_stopped = Abgebrochen
hint_stopped_detail = Es war noch nichts gefunden.

hint_skip_singles = Ohne Einer
hint_from_the_clues = Ab den Vorgaben
hint_wrong_answers_left_off = Deine falschen Einträge sind auf dem Brett weggelassen.
hint_only_singles = Nur Einer
hint_only_singles_detail = Jeder mögliche nächste Schritt ist ein Einer.

hint_path_end = Gelöst
hint_path_end_detail = Jedes Feld hat seine Ziffer.
hint_path_step = { $technique }: { $outcome }

hint_is_a_clue = { $cell } ist eine Vorgabe
hint_is_a_clue_detail = Klicke auf ein Feld, das leer ist oder einen Eintrag enthält.
hint_what_about = Was ist mit { $cell }?
hint_what_about_detail = Wähle eine Ziffer, um zu sehen, warum sie dort nicht passt, oder klicke auf ein anderes Feld. Wählst du die richtige, erfährst du es.
hint_is = { $cell } ist { $digit }
hint_is_detail = Nichts schließt sie aus: Es ist die richtige Ziffer.
hint_can_be = { $cell } kann { $digit } sein
hint_can_be_detail = Die Vorgaben haben mehrere Lösungen, und in einer davon steht sie dort.
hint_cannot_be = { $cell } kann keine { $digit } sein
hint_no_short_reason = Der Rest lässt sich dann auf keine Weise ausfüllen, aber einen kurzen Grund gibt es nicht.
hint_mistakes_left_off = Andere falsche Einträge sind auf dem Brett weggelassen.
hint_groundwork = { $count ->
    [one] Am klarsten ist das nach { $count } Schritt, den „Tipp“ zeigen kann (Technik: { $technique }). Das Brett zeigt den Stand danach.
   *[other] Am klarsten ist das nach { $count } Schritten, die „Tipp“ zeigen kann (der schwerste: { $technique }). Das Brett zeigt den Stand danach.
}
lesson_why_not = warum nicht { $digit }

lesson_previous = Voriger Schritt
lesson_next = Nächster Schritt
lesson_step_number = { NUMBER($number, useGrouping: "false") } von { NUMBER($count, useGrouping: "false") }

lesson_walk = { $count ->
    [one] { $count } Teil durchgehen
   *[other] Die { $count } Teile durchgehen
}
lesson_earlier = Voriger Teil
lesson_later = Nächster Teil
lesson_to_summary = Überblick

practice_status = Ein Beispiel. Dein eigenes Rätsel bleibt, wie es war.
practice_start = Üben
practice_again = Noch eins
practice_give_up = Zeig es mir
practice_none = Hier gibt es nichts zu üben
practice_heading = Übung: { $technique }
practice_task = { $places ->
    [true] Finde ein Feld, das diese Technik füllt. Klicke darauf und wähle dann seine Ziffer.
   *[false] Finde eine kleine Ziffer, die sich mit dieser Technik ausschließen lässt. Klicke auf ihr Feld und wähle dann diese Ziffer.
}
practice_try = { $digit } probieren
practice_right = Richtig: { $technique }
practice_wrong = Leider nicht
practice_filled = { $cell } hat seine Ziffer schon.
practice_gone = Die { $digit } ist in { $cell } schon ausgeschlossen.
practice_wrong_detail = { $places ->
    [true] { $cell } ist keine { $digit }.
   *[false] Nichts schließt die { $digit } in { $cell } aus: Sie ist dort richtig.
}
practice_other_way = Stimmt, aber aus anderem Grund
practice_other_way_detail = { $places ->
    [true] { $cell } ist { $digit }, aber die Technik „{ $technique }“ zeigt das noch nicht.
   *[false] { $cell } ist keine { $digit }, aber die Technik „{ $technique }“ zeigt das noch nicht.
}
