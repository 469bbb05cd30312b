file_not_copied = Kopieren fehlgeschlagen
file_copied = Kopiert: { $format }
file_copied_clues = Die Kopie zeigt nur die Vorgaben.
file_loss = In diesem Format gilt: { CAPITAL($loss) }.
file_copied_unsolved = Die Ziffern des Lösers entfallen.

file_pasted_text = Eingefügter Text
file_pasted_picture = Eingefügtes Bild
file_clipboard = Zwischenablage
file_opening_detail = { $name }: bisher { $count } Rätsel.
file_opening = Wird geöffnet…
file_too_many = das Fenster öffnet höchstens { $count } Rätsel. Die Kommandozeile verarbeitet beliebig viele

file_making = { $count ->
    [one] { $count } Rätsel wird erstellt…
   *[other] { $count } Rätsel werden erstellt…
}
file_making_interrupted = Der Vorgang wurde unterbrochen.
file_not_made = Kein Rätsel erstellt
file_interrupted = der Vorgang wurde unterbrochen

file_stem_of_collection = Rätselsammlung
file_stem_of_puzzle = Rätsel
file_stem_of_booklet = Heft { $title }

file_choosing = Wähle eine Datei
file_choosing_detail = Der Dateidialog ist offen, vielleicht hinter diesem Fenster.
file_too_late = Nichts geöffnet oder gespeichert
file_too_late_detail = Dieser Dialog war noch von vorhin offen. Wähle erneut „Öffnen“ oder „Speichern“.
file_not_opened_detail = { $cause }.
    Das Brett ist unverändert.
file_not_opened = Die Datei ließ sich nicht öffnen
file_no_puzzle_pasted = Der Text in der Zwischenablage enthält kein Rätsel.
    Das Brett ist unverändert.
file_not_pasted_detail = { CAPITAL($cause) }.
    Das Brett ist unverändert.
file_not_pasted = Nichts eingefügt
file_busy = Noch nicht
file_busy_detail = Ein anderer Vorgang läuft. Versuch es danach noch einmal.
file_cancelled = Abgebrochen
file_cancelled_detail = Nichts wurde geändert.
file_partly_opened = { $count } Rätsel geöffnet, { $bad } unlesbar
file_first_unreadable = { $bad ->
    [one] { CAPITAL($cause) }.
   *[other] Das erste steht in { $cause }.
}
file_passed_over = Etwas wurde übergangen
file_passed_over_detail =
    { $count ->
        [one] In { $cause }.
       *[other] Es gibt { $count } solche Stellen. Die erste ist in { $cause }.
    }
file_saving = Wird gespeichert…
file_exporting = Wird exportiert…
file_printing = Das PDF wird erstellt…
file_saved_in_part = Die unlesbaren Rätsel entfallen.
file_saved = Gespeichert
file_exported = Exportiert
file_printed = Das PDF ist fertig
file_printed_detail = Drucke es aus dem Programm, das sich öffnet.
file_not_saved = Speichern fehlgeschlagen
file_not_saved_detail = { $name }: { CAPITAL($cause) }.
    Keine Datei wurde geändert, und deine Arbeit ist noch da.
file_not_exported = Export fehlgeschlagen
file_not_exported_detail = { $name }: { CAPITAL($cause) }.
    Keine Datei wurde geändert.
file_not_printed = Das PDF ließ sich nicht erstellen
file_no_viewer = Das PDF ist fertig, wird aber nicht angezeigt
file_no_viewer_detail = Kein PDF-Programm hat es geöffnet. Es liegt unter { $path }

file_would_replace_import = das Rätsel wurde aus dieser Datei importiert, und beim Speichern ginge ein Teil davon verloren
file_would_replace_open = das ist die geöffnete Datei, und beim Export ginge ein Teil davon verloren

form_more = Größe, Symmetrie und Startwert…
form_export = Exportieren
form_choose_file = Datei wählen…
form_print = Drucken
form_make_pdf = PDF erstellen
form_this_puzzle = Dieses Rätsel
form_listed_puzzles = Alle { $count } der Liste
form_puzzles = Rätsel
form_draw_work = Einträge, Notizen, Farben und ggf. Lösung zeigen
form_write_work = Einträge und ggf. Lösung zu den Vorgaben schreiben
form_too_many = { CAPITAL($cause) }. Grenze die Liste mit dem Filter ein.
form_none_listed = Der Filter der Liste lässt kein Rätsel übrig.
form_no_answers = Dieses Format unterscheidet Einträge nicht von Vorgaben.
form_no_notes = Dieses Format hat keinen Platz für Notizen.

form_a4 = A4
form_letter = Letter
form_paper = Papier
form_per_page = Pro Seite
form_solutions = Lösungen hinten anfügen
form_heading = Titel, oben auf jeder Seite
form_heading_hint = Keiner
form_destination = Ziel
form_to_viewer = Zum Drucken öffnen
form_to_file = In eine Datei
form_levels = Stufen: eine wählen oder mehrere mischen
form_no_level = Wähle mindestens eine Stufe.

form_new_puzzle = Neues Rätsel
form_make_it = Erstellen
form_booklet = Heft mit neuen Rätseln
form_bad_seed = Ein Startwert ist eine ganze Zahl, etwa 2024.
form_symmetry_name = { $name ->
    [half-turn] Halbdrehung
    [quarter-turn] Vierteldrehung
    [left-right] Links-rechts
    [top-bottom] Oben-unten
    [diagonal] Diagonale
    [anti-diagonal] Gegendiagonale
   *[none] Keine
}
form_level = Stufe
form_kind = Art
form_size = Größe
form_symmetry = Symmetrie der Vorgaben

file_not_recovered = Nicht alles ließ sich wiederherstellen
file_damaged_copy = Die beschädigte Kopie liegt unter { $path }.
file_recovered = Deine Arbeit ist wieder da
file_recovered_detail = { $count ->
    [one] { $count } ungespeichertes Rätsel ist jetzt in „Meine Rätsel“.
   *[other] { $count } ungespeicherte Rätsel sind jetzt in „Meine Rätsel“.
}

file_settings_damaged = Die Einstellungen waren nicht lesbar
file_settings_damaged_detail = Ninefold ist mit den Standardwerten gestartet. Die beschädigte Datei liegt unter { $path }.

question_open = Öffnen
question_save = Speichern
question_export = Exportieren
question_type_path = Es gibt keinen Dateidialog. Tippe daher den Pfad der Datei ein.
question_path = Pfad
question_save_detail = Sonst gehen die Änderungen an „{ $name }“ verloren.
question_save_first = Deine Arbeit zuerst speichern?
question_spoil = Lösung zeigen?
question_spoil_detail = Damit ist das Rätsel beendet. „Tipp“ nennt nur den nächsten Schritt, und „Prüfen“ sagt, ob bisher alles stimmt.
question_which_reading = Wähle das gemeinte Brett
question_reading_spoken = { $label }. Vorgaben: { $clues }. Konflikte: { $conflicts }.
question_keep_playing = Weiterspielen
question_show_solution = Lösung zeigen
question_do_not_save = Nicht speichern
question_discard_detail = Was du am gelesenen Bild geändert hast, geht verloren.
question_discard = Deine Änderungen verwerfen?
question_keep_reviewing = Weiter durchsehen
question_discard_them = Verwerfen
question_exists = „{ $name }“ gibt es schon. Der Inhalt ginge verloren.
question_other_puzzle = „{ $name }“ enthält ein anderes Rätsel als das auf dem Brett. Der Inhalt ginge verloren.
question_changed = „{ $name }“ wurde außerhalb dieses Fensters geändert. Der Inhalt ginge verloren.
question_replace_file = Datei ersetzen?
question_other_name = Anderen Namen wählen
question_replace = Ersetzen
