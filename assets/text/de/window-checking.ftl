found_none_in_time = Kein Fehler gefunden
found_cell_right = { $cell } ist richtig
found_notes_fine = Die Notizen in { $cell } stimmen
found_cells_fine = In diesen Feldern stimmt alles
found_one_solution = Die Vorgaben haben genau eine Lösung.
found_no_answers = Noch keine Einträge zu prüfen
found_no_mistake_but_doubts = Kein Fehler in den lesbaren Einträgen
found_doubtful = { $count ->
    [one] { $count } Feld ist im Bild undeutlich und wird erst bewertet, wenn du es bestätigst.
   *[other] { $count } Felder sind im Bild undeutlich und werden erst bewertet, wenn du sie bestätigst.
}
found_crop = { $is_doubtful ->
    [true] { $cell }: { $digit }?
   *[false] { $cell }: { $digit }
}
found_crop_of_empty = { $cell }: ?
found_right_so_far = Bisher alles richtig
found_right_so_far_detail = { $count ->
    [one] Keine Fehler, und noch { $count } Feld ist offen.
   *[other] Keine Fehler, und noch { $count } Felder sind offen.
}
found_notes_kept = Wo du Notizen hast, ist die richtige Ziffer dabei.
found_better_clues = Leicht geänderte Vorgaben würden besser zu deinen Einträgen passen.
found_repair_fits = Du könntest { $repair }. Dann stimmen alle Einträge.
found_repair_helps = Du könntest { $repair }. Dann hast du nur { $count } Fehler.
found_miscopy = Vorgabe vielleicht falsch abgeschrieben
found_miscopy_in_variant = Vielleicht ist etwas falsch abgeschrieben
found_unpainted = Noch sind nicht alle Regionen gemalt.
found_if_clues_right = Wenn die Vorgaben stimmen, hast du { $count } Fehler.
found_only_notes = Keine Fehler, aber prüfe deine Notizen
found_lost_notes = { $count ->
    [one] In { $count } Feld fehlt den Notizen die richtige Ziffer.
   *[other] In { $count } Feldern fehlt den Notizen die richtige Ziffer.
}
found_mistakes = { $count } Fehler
found_also_lost_notes = { $count ->
    [one] Außerdem fehlt den Notizen in { $count } Feld die richtige Ziffer.
   *[other] Außerdem fehlt den Notizen in { $count } Feldern die richtige Ziffer.
}
found_only_selected = Nur die ausgewählten Felder wurden geprüft.
found_boxes = { $count ->
    [one] Such im umrandeten Block ({ $numbers }).
   *[other] Such in den umrandeten Blöcken ({ $numbers }).
}
found_notes_unjudged = Deine Notizen werden nicht bewertet, da sie für die meisten Felder nicht die Kandidaten nennen.
found_notes_framed = Sie sind gestrichelt umrahmt.
found_circled = { $count ->
    [one] Er ist eingekreist.
   *[other] Sie sind eingekreist.
}
found_framed_and_circled = Sie sind gestrichelt umrahmt. Fehler sind eingekreist.
found_slanted = { $count ->
    [one] Die richtige Ziffer ist kursiv.
   *[other] Die richtigen Ziffern sind kursiv.
}

found_compare_first = Vergleiche zuerst { $cell } mit dem Papier.
found_repairs_advice = Zeige auf eine Korrektur, um sie zu sehen. Ein Klick übernimmt sie.
found_invalid = Kein gültiges Sudoku
found_several_miscopies = Vielleicht sind mehrere Vorgaben falsch abgeschrieben.
found_no_repair = Keine einzelne Korrektur gefunden.
found_contradiction_in_variant = Vergleiche die Regeln mit dem Original, zuerst bei getönten Feldern, falls es welche gibt.
found_contradiction = { $count ->
    [one] { $count } getönte Vorgabe kann nicht stimmen: Vergleiche sie mit dem Original.
   *[other] Die { $count } getönten Vorgaben können nicht alle stimmen: Vergleiche sie mit dem Original.
}
found_clues_conflict = Konflikt in den Vorgaben
found_no_solution = Keine Lösung
found_differing = { $count ->
    [one] Die Lösungen unterscheiden sich in { $count } getönten Feld.
   *[other] Die Lösungen unterscheiden sich in den { $count } getönten Feldern.
}
found_solution_of_all = Lösung { $number } von { $count }
found_solution_of_some = Lösung { $number } der ersten { $count }
found_missing_or_miscopied = Vielleicht fehlt eine Vorgabe oder ist falsch abgeschrieben.
found_one_of_them = Deine Einträge sind eine davon.
found_answers_fit = Deine Einträge stimmen bisher.

found_dispute = Die Ziffer, die du in { $cell } getippt hast, weicht von der Vorgabe ab.
found_disputes = { $count ->
    [one] { $count } getippte Ziffer weicht von ihrer Vorgabe ab.
   *[other] { $count } getippte Ziffern weichen von den Vorgaben ab.
}
found_blank = Nichts zu prüfen
found_blank_detail = Tippe zuerst ein Rätsel ab oder öffne eines.
found_nothing_selected = Dort gibt es nichts zu prüfen
found_nothing_selected_detail = Wähle Felder mit Einträgen oder Notizen aus.
found_nothing_to_reveal = Dort gibt es nichts aufzudecken
found_nothing_to_reveal_detail = Wähle Felder aus, die keine Vorgaben sind.
found_worked_through = Kein Feld ist mehr markiert
found_outdated = Deine Änderungen sind noch nicht geprüft.
found_stopped = Prüfung abgebrochen
found_stopped_detail = Es gab noch kein Ergebnis.

mend_repaired_and_solved = Korrigiert und gelöst
mend_repaired = Korrigiert
mend_now_unique = Die Vorgaben haben jetzt genau eine Lösung.
mend_chosen = Deine Wahl: { $repair }.
mend_revealed = { $count ->
    [one] { $count } Ziffer aufgedeckt
   *[other] { $count } Ziffern aufgedeckt
}
mend_revealed_in_doubt = Vielleicht ist aber eine Vorgabe falsch abgeschrieben: Eine kleine Änderung würde besser zu deinen Einträgen passen.
mend_revealed_of_several = Die Vorgaben haben mehrere Lösungen, und andere können hier abweichen.
mend_removed = { $count } Fehler entfernt
mend_notes_still_lost = Manchen Notizen fehlt noch die richtige Ziffer.
mend_rewound_to_start = Der Fehler war dein erster Eintrag.
mend_rewound_detail = { $count ->
    [one] Es bleibt { $count } richtiger Eintrag.
   *[other] Es bleiben { $count } richtige Einträge.
}
mend_no_order = Die Reihenfolge der Einträge ist unbekannt
mend_no_order_detail = Ein Bild verrät nicht, welcher Eintrag zuerst kam, und die meisten Dateien auch nicht. Du kannst stattdessen nur die Fehler entfernen.
mend_rewound = Zurück vor dem ersten Fehler
mend_refilled = { $count ->
    [one] Notizen in { $count } Feld aufgefüllt
   *[other] Notizen in { $count } Feldern aufgefüllt
}
mend_refilled_detail = Dort sind wieder alle Kandidaten notiert.
found_progress = Wird geprüft…

solve_progress_detail = { $count ->
    [one] Bisher { $count } Versuch.
   *[other] Bisher { $count } Versuche.
}
solve_progress = Wird gelöst…
solve_doubt = Gelöst, aber eine Vorgabe ist vielleicht falsch
solve_several = Mehrere Lösungen
solve_no_clues = Es gibt keine Vorgaben, also ist dies ein Gitter von vielen. Hast du Vorgaben als Einträge getippt, wähle sie aus und nutze Bearbeiten → In Vorgaben umwandeln.
solve_several_detail = Dies ist eine davon. Vielleicht fehlt eine Vorgabe.
solve_solved = Gelöst
solve_unique = Dieses Rätsel hat genau eine Lösung.
solve_right_so_far = Deine bisherigen Einträge stimmen.
solve_corrected = { $count ->
    [one] { $count } Eintrag berichtigt und durchgestrichen.
   *[other] { $count } Einträge berichtigt und durchgestrichen.
}
solve_stopped = Lösen abgebrochen
solve_stopped_detail = Es gab noch kein Ergebnis, und das Brett ist unverändert.
