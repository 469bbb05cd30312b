menu_clues = Vorgaben
menu_answers = Einträge
menu_notes = Notizen
menu_erase = Radieren
# The usual "Rückgängig" and "Wiederholen" are too long for their buttons, which take nine letters.
menu_undo = Zurück
menu_redo = Vorwärts
menu_solve = Lösen
menu_hide_solution = Lösung verbergen
menu_clear = Leeren
menu_check = Prüfen
menu_hint = Tipp
menu_fill_candidates = Alle Kandidaten notieren
menu_remove_mistakes = Fehler entfernen
menu_review = Bild durchsehen
menu_rewind = Zurück vor den ersten Fehler
menu_copy = Kopieren
menu_save_as = Speichern unter…
menu_file = Datei
menu_new_puzzle = Neues Rätsel…
menu_new_empty_board = Neues leeres Brett
menu_open = Öffnen…
menu_save = Speichern
menu_export = Exportieren…
menu_print = Drucken…
menu_print_new_puzzles = Neue Rätsel drucken…
menu_quit = Beenden
menu_show_the_list = Liste zeigen
menu_daily = Rätsel des Tages
menu_statistics = Statistik
menu_replay = Lösungsweg wiedergeben
menu_revert = Zurück zur Fassung der Datei
menu_export_store = Alle exportieren…
menu_import_store = Importieren…
menu_empty_store = „Meine Rätsel“ leeren…
menu_edit = Bearbeiten
menu_paste_a_puzzle = Rätsel einfügen
menu_select_all = Alles auswählen
menu_select_none = Auswahl aufheben
menu_kind_of_entry = Eingabeart
menu_corner_notes = Ecknotizen
menu_colour_notes = Notizen färben
menu_copy_answers = Einträge abtippen
menu_move_on = Beim Abtippen weiterrücken
menu_mistakes = Fehler
menu_turn_into_clues = In Vorgaben umwandeln
menu_turn_into_answers = In Einträge umwandeln
menu_turn_into_notes = In Notizen umwandeln
menu_puzzle = Rätsel
menu_reveal_selected_cells = Auswahl aufdecken
menu_why_not = Warum nicht diese Ziffer?
menu_all_steps_here = Mögliche Schritte auflisten
menu_explain_the_solution = Lösung erklären
menu_techniques = Techniken und Übungen
menu_beginner = Anfänger: einfache Tipps
menu_chain_notation = Kettennotation
menu_show_more = Mehr zeigen
menu_check_selected_cells = Auswahl prüfen
menu_check_as_you_type = Bei der Eingabe prüfen
menu_clear_all_notes = Alle Notizen entfernen
menu_watch_an_algorithm = Einem Algorithmus zusehen
menu_compare_algorithms = Algorithmen vergleichen
menu_restart = Neu beginnen
menu_edit_title = Titel ändern
menu_marks = Markieren
menu_remove_a_note = Eine Notiz entfernen…
menu_mark_tools = Ecknotizen und Farben
menu_colour = Farbe
menu_one_colour = { CAPITAL($colour) }
menu_clear_all_colours = Alle Farben entfernen
menu_shade_digit = Plätze einer Ziffer tönen…
menu_shade_pairs = Felder mit zwei Kandidaten tönen
menu_set_checkpoint = Merkpunkt setzen
menu_return_to_checkpoint = Zurück zum Merkpunkt
menu_drop_checkpoint = Alles seit dem Merkpunkt behalten
menu_learn = Lernen
menu_view = Ansicht
menu_conflicts = Konflikte markieren
menu_details = Wertung, Technik und Startwert
menu_digit_style = Ziffern auf großen Brettern
menu_digits_usual = 1–9, dann A–G
menu_digits_numbers = 1–16
menu_digits_from_zero = 0–F
menu_digits_letters = A–P
menu_theme = Design
menu_language = Sprache (Language)
menu_system_language = Systemsprache
menu_zoom = Zoom
menu_list_of_puzzles = Rätselliste
menu_filter_the_list = Liste filtern
menu_next_puzzle = Nächstes Rätsel
menu_previous_puzzle = Voriges Rätsel
menu_timer = Uhr
menu_pause_the_timer = Uhr anhalten
menu_system_theme = Wie das System
menu_light_theme = Helles Design
menu_dark_theme = Dunkles Design
menu_zoom_in = Vergrößern
menu_zoom_out = Verkleinern
menu_actual_size = Originalgröße
menu_help = Hilfe
menu_mouse_and_keys = Maus und Tasten
menu_about_ninefold = Über Ninefold

menu_title_hint = Titel eingeben
menu_title_field = Titel
menu_sizes = Leeres Brett der Größe
menu_examples = Beispiele
menu_copy_as = Kopieren als
menu_recent = Zuletzt geöffnet
menu_wide_boxes = { $size }, breite Blöcke
menu_tall_boxes = { $size }, hohe Blöcke

key_name = { $key ->
    [Ctrl] Strg
    [Shift] Umschalt
    [Enter] Eingabe
    [Delete] Entf
    [PageUp] Bild auf
    [PageDown] Bild ab
    [Plus] Plus
    [Minus] Minus
   *[other] { $key }
}
