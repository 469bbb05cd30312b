window_title_unsaved = {"*"}{ $name } – Ninefold
window_title = { $name } – Ninefold

board_name = Brett { $size }
board_cell = Zeile { $row }, Spalte { $column }
board_clue = Vorgabe { $digit }
board_guess = Versuch { $digit }
board_deduction = Folgerung { $digit }
board_answer = Eintrag { $digit }
board_solver = { $digit } vom Löser
board_empty = leer
board_notes = Notizen { $digits }
board_corner_notes = Ecknotizen { $digits }
board_blocked_notes = { $digits } ausgeschlossen
board_coloured_notes = { $digits } gefärbt: { $colour }
board_shaded = getönt
board_since_checkpoint = seit dem Merkpunkt
board_corrects = berichtigt Eintrag { $digit }
board_in_conflict = im Konflikt
board_outlined = in einem umrandeten Block
board_mistake = Fehler
board_lost_note = richtige Ziffer fehlt
board_suspect = vielleicht falsch abgeschrieben
board_disputed = als { $digit } getippt
board_repaired = korrigiert, vorher { $digit }
board_repaired_empty = korrigiert, vorher leer
board_ambiguous = je nach Lösung verschieden
board_missing = hier fehlt vielleicht eine Vorgabe
board_doubtful = unsicher
board_settled = durch die Regeln geklärt
board_trying = { $digit } wird versucht
board_rejected = { $digit } verworfen
board_blocks = sperrt
board_stuck = kein Kandidat
board_placed = gerade gesetzt
board_taken_back = { $digit } zurückgenommen

spoken_cells_changed = { $count ->
    [one] { $count } Feld geändert
   *[other] { $count } Felder geändert
}

launch_no_display = es gibt keine Anzeige, auf der sich das Fenster öffnen ließe: Weder DISPLAY noch WAYLAND_DISPLAY ist gesetzt.
    Starte Ninefold von einem Desktop aus oder verbinde dich mit `ssh -X`.
launch_no_libraries = dem Fenster fehlen Systembibliotheken: { $files }.
    Installiere sie; unter Debian oder Ubuntu: sudo apt install { $packages }

seed_caption = Startwert, für dasselbe noch einmal
seed_hint = Beliebig
seed_field = Startwert

launch_in_dialog = { CAPITAL($error) }
launch_connection_lost = die Verbindung wurde getrennt
launch_unreachable_unix = die Anzeige ist nicht erreichbar: { $cause }.
    Prüfe, ob DISPLAY oder WAYLAND_DISPLAY auf einen laufenden Desktop verweist.
launch_unreachable = die Anzeige ist nicht erreichbar: { $cause }.
    Starte Ninefold von einem Desktop aus, an dem du angemeldet bist.
launch_no_opengl_unix = das Fenster braucht OpenGL 2.0, das sich nicht starten ließ: { $cause }.
    Installiere einen Grafiktreiber; unter Debian oder Ubuntu: sudo apt install libgl1 libegl1 libgl1-mesa-dri
launch_no_opengl = das Fenster braucht OpenGL 2.0, das sich nicht starten ließ: { $cause }.
    Installiere oder aktualisiere den Grafiktreiber.
launch_alternative = Um ein Rätsel ohne Fenster zu lösen, führe `ninefold solve FILE` aus; siehe `ninefold --help`.

repairs_compare = Vergleiche { $cell } mit dem Papier
repairs_unlikely = Viel unwahrscheinlicher: { $cell }

pad_digit = Ziffer { $digit }, noch { $left }
pad_note = Notiz { $digit }
pad_corner_notes = Ecknotizen in { $cell }:  { $digits }
pad_notes = Notizen in { $cell }:  { $digits }

status_explained = Vorgaben mit genau einer Lösung bekommen eine Stufe. Ihre Wertung von 1 bis 12 und die schwerste nötige Technik zeigt Ansicht → Wertung, Technik und Startwert.
timer_pause = Pause
timer_pause_at = Uhr bei { $time } anhalten
timer_resume = Weiter
timer_resume_at = Uhr bei { $time } weiterlaufen lassen
