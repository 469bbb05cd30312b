example = { $name ->
    [gentle] Gemütlich (9×9)
    [tough] Knifflig (9×9)
    [first-steps] Erste Schritte (4×4)
    [coffee-break] Kaffeepause (6×6)
    [killer] Ein erstes Killer-Sudoku
    [jigsaw] Krumme Formen (Freiform)
    [diagonal] Von Ecke zu Ecke (Diagonal)
    [windoku] Vier Fenster (Windoku)
    [samurai] Fünf in einem (Samurai)
    [mixed] Von allem etwas (gemischte Regeln)
   *[long-weekend] Langes Wochenende (16×16)
}

watch_speed = { $count ->
    [one] { $count } Schritt/Sekunde
   *[other] { $count } Schritte/Sekunde
}
watch_speed_flat_out = Höchsttempo

untitled = Ohne Titel
card_opened_as_classic = Als klassisches Sudoku geöffnet
card_opened_as_samurai = Als ein Samurai geöffnet
card_lone_digits = Einzelne Ziffern als Vorgaben geöffnet
card_lone_digits_detail = Im Kandidatengitter sehen Vorgabe, Eintrag und einzelne Notiz gleich aus. Zum Ändern wähle das Feld aus und nutze Bearbeiten → In Einträge umwandeln oder In Notizen umwandeln.

status_uncounted = nicht schnell zu zählen
status_counting = Lösungen werden gezählt…
status_unique = eine Lösung
status_several = mehrere Lösungen
status_unsolvable = keine Lösung
status_conflicting = keine Lösung: Vorgaben im Konflikt
status_short_rating = { CAPITAL($level) }, { $score }
status_blank = Noch keine Vorgaben
status_unrated = nicht schnell einzustufen
status_clues = { $count ->
    [one] { $count } Vorgabe
   *[other] { $count } Vorgaben
}

card_holding_digit = Klicke Felder an, um die { $digit } zu setzen
card_holding_digit_detail = Zum Beenden klicke im Tastenfeld wieder auf die { $digit }.
card_holding_colour = Klicke Felder an, um sie zu färben
card_holding_colour_detail = Zum Beenden klicke wieder auf die Farbe.
card_holding_eraser = Klicke Felder an, um sie zu radieren
card_holding_eraser_detail = Zum Beenden klicke wieder auf „Radieren“.
card_solution_shown = Lösung eingeblendet
card_solution_shown_detail = Die kursiven Ziffern stammen vom Löser.
card_blank = Tippe ein Rätsel ab
card_blank_detail = Tippe die Vorgaben zeilenweise, Lücken mit der Leertaste. Oder klicke auf Feld und Ziffer.
card_clues_complete = Die Vorgaben haben genau eine Lösung
card_clues_complete_detail = Drücke „Lösen“, löse es hier selbst oder lass deine Einträge prüfen.
card_copying = Einträge abtippen
card_copying_detail = Tippe ganze Zeilen samt Vorgaben, leere Felder mit der Leertaste. Drücke dann „Prüfen“.
card_making_corner_notes = Ecknotizen machen
card_making_corner_notes_detail = Sie zeigen, wo eine Ziffer in ihrem Block stehen kann. „Prüfen“ und „Tipp“ übergehen sie.
card_colouring_notes = Notizen färben
card_colouring_notes_detail = Eine Ziffer färbt ihre Notiz ({ $colour }) oder nimmt die Farbe weg.
card_entering_clues = Vorgaben eingeben
card_entering_clues_detail = Die Leertaste überspringt ein Feld, die Rücktaste geht zurück. Drücke dann „Lösen“, oder wähle „Einträge“ und löse selbst.
card_entering_answers = Einträge machen
card_entering_answers_detail = Klicke auf Feld und Ziffer. Notizen: Rechtsklick oder Leertaste.
card_making_notes = Notizen machen
card_making_notes_detail = Eine Ziffer setzt ihre Notiz oder entfernt sie. Ziehe, um mehrere Felder auszuwählen.
card_valid_detail = Jede Zeile, jede Spalte und jeder Block enthält jede Ziffer einmal.
card_valid = Ein gültiges Sudoku
card_finished = Du hast es gelöst
card_all_answers_right = Alle Einträge stimmen.
card_solver_gave = { $count ->
    [one] { $count } Ziffer kam vom Löser.
   *[other] { $count } Ziffern kamen vom Löser.
}
card_result_time = Zeit { $time }
card_result_hints = { $count ->
    [0] keine Tipps
    [one] { $count } Tipp
   *[other] { $count } Tipps
}
card_result_mistakes = { $count ->
    [0] keine Fehler
   *[other] { $count } Fehler
}
card_result_since_opening = Tipps und Fehler zählen, seit es hier zum ersten Mal geöffnet wurde.
card_paused = Pause
card_board_hidden = Das Brett ist verdeckt
card_board_hidden_detail = Klicke darauf oder tippe eine Ziffer, um es wieder zu sehen.
card_conflicts = { $count ->
    [one] { $count } Konflikt
   *[other] { $count } Konflikte
}
card_conflict_detail = { CAPITAL($conflict) }.

card_remove_which = Welche Notiz?
card_remove_which_detail = Tippe ihre Ziffer oder klicke sie im Tastenfeld an. Sie verschwindet aus den ausgewählten Feldern.
card_shade_which = Welche Ziffer?
card_shade_which_detail = Tippe sie oder klicke sie im Tastenfeld an, um die Felder zu tönen, in die sie passt.
card_shading_digit = Wohin die { $digit } passt
card_shading_pairs = Felder mit zwei Kandidaten
card_shaded = { $count ->
    [0] Es gibt kein solches Feld.
    [one] { $count } Feld ist getönt.
   *[other] { $count } Felder sind getönt.
}
card_checkpoint = { $number ->
    [1] Probieren ab einem Merkpunkt
   *[other] Probieren ab Merkpunkt { $number }
}
card_checkpoint_detail = { $count ->
    [0] Was du ab jetzt eingibst, bekommt eine Punktreihe.
    [one] Seitdem hast du in { $count } Feld etwas eingegeben. Es hat eine Punktreihe.
   *[other] Seitdem hast du in { $count } Feldern etwas eingegeben. Sie haben eine Punktreihe.
}
card_checkpoint_returned = Zurück am Merkpunkt
card_checkpoint_dropped = Alles behalten, Merkpunkt entfernt

card_notes_cleared = Notizen entfernt
card_colours_cleared = Farben entfernt
card_restarted = Neu begonnen
card_restarted_detail = Nur die Vorgaben sind geblieben.
card_cleared = Brett geleert
card_cleared_detail = Gib die Vorgaben des nächsten Rätsels ein.

card_dispute_facts = Du hast in { $cell } eine { $typed } getippt, die Vorgabe ist aber { $clue }.
card_dispute = Eine Ziffer weicht von der Vorgabe ab
card_dispute_advice = Was steht auf dem Papier?
card_disputes = { $count ->
    [one] { $count } Ziffer weicht von der Vorgabe ab
   *[other] { $count } Ziffern weichen von Vorgaben ab
}
card_disputes_advice = Falls du verrutscht bist, tippe ab dieser Zeile neu.

card_nothing_to_turn = Nichts umzuwandeln
card_nothing_to_turn_detail = Wähle die Felder aus, die in der falschen Eingabeart getippt wurden, und versuch es noch einmal.
card_turned_into_clues = { $count ->
    [one] In { $count } Vorgabe umgewandelt
   *[other] In { $count } Vorgaben umgewandelt
}
card_turned_into_answers = { $count ->
    [one] In { $count } Eintrag umgewandelt
   *[other] In { $count } Einträge umgewandelt
}
card_turned_into_notes = { $count ->
    [one] In { $count } Notiz umgewandelt
   *[other] In { $count } Notizen umgewandelt
}

card_cell_is_full = Dieses Feld hat eine Ziffer
card_cell_is_full_detail = Radiere sie aus, um dort Notizen zu machen.
card_no_such_note = Diese Ziffer ist dort nicht notiert
card_no_such_note_detail = Mach erst die Notiz und färbe sie dann.
card_cell_is_clue = Das ist eine Vorgabe
card_cell_is_clue_detail = Zum Ändern wechsle zu „Vorgaben“. Deine Einträge bleiben erhalten.
card_no_such_digit = Hier gibt es keine { $digit }
card_no_such_digit_detail = Dieses Brett ({ $size }) hat die Ziffern von { $lowest } bis { $highest }.
card_last_cell = Das war das letzte Feld
card_last_cell_detail = Steht auf dem Papier noch mehr, war irgendwo eine Taste zu viel. Klicke auf ein Feld, um dort weiterzumachen.

card_folder_unwritable = Ninefold kann nicht in seinen Ordner schreiben: { CAPITAL($cause) }.
card_no_settings = Einstellungen werden nicht gesichert

card_cut_short = Die Suche wurde vorzeitig beendet, daher ist das vielleicht nicht alles.
card_cause = { CAPITAL($cause) }.

button_cancel = Abbrechen
offer_copy_board = Mit Einträgen kopieren
offer_dismiss = Ausblenden
offer_edit_clues = Zu „Vorgaben“
offer_go_to = Zu { $cell }
offer_example = Beispiel
offer_open = Foto oder Datei öffnen…
offer_play = Selbst lösen
offer_stop_copying = Abtippen beenden
offer_another = Noch ein Rätsel ({ $level })
offer_shade = { $digit } tönen
offer_drop_checkpoint = Alles behalten
offer_type_path = Lieber Pfad eintippen
offer_change_clue = Auf { $digit } ändern
offer_keep_clues = Vertippt
offer_first_repair = Ändern
offer_check_again = Erneut prüfen
button_close = Schließen
offer_diagnose = Mehr erfahren
offer_refill_notes = Diese Notizen auffüllen
offer_show_count = Anzahl zeigen
offer_show_boxes = Blöcke zeigen
offer_show_cells = Felder zeigen
offer_show_digits = Ziffern zeigen
offer_hide_digits = Ziffern verbergen
offer_show_solutions = Lösungen ansehen
offer_no_repair_fits = Keine davon
offer_show_corrections = Korrektur zeigen
offer_show_repairs = Vorgaben vergleichen
offer_trust_clues = Die Vorgaben stimmen
offer_first_solution = Durchblättern
offer_previous_solution = Vorige
offer_next_solution = Nächste
offer_hint_technique = Wonach suchen?
offer_hint_cell = Feld zeigen
offer_hint_reasoning = Begründung zeigen
offer_show_why = Warum?
offer_hint_apply = Übernehmen
offer_hint_erase = Radieren
offer_hint_refill = Notizen auffüllen
offer_hint_next = Nächster Tipp
offer_next_mistake = Nächster Fehler
offer_practise = Machbares Rätsel nehmen
offer_own_puzzle = Zu meinem Rätsel
offer_search_on = Nächste Lösung suchen
offer_stop_watching = Zusehen beenden

dialog_open = Rätsel öffnen
dialog_save = Rätsel speichern
dialog_export = Exportieren
dialog_own_files = Ninefold-Rätsel
