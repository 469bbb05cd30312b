mine_title = Meine Rätsel
mine_none = Hier ist noch nichts. Jedes Rätsel, das du abtippst, scannst oder bearbeitest, wird hier von selbst aufbewahrt.
mine_unreadable = „Meine Rätsel“ lässt sich nicht lesen: { CAPITAL($cause) }.
mine_search_hint = { $count ->
    [one] In { $count } Rätsel suchen
   *[other] In { $count } Rätseln suchen
}
mine_recent = Zuletzt
mine_by_name = A–Z
mine_standing = { $standing ->
    [reviewing] Bild durchzusehen
    [started] begonnen
    [solved] gelöst
   *[shown] aufgedeckt
}
mine_percent = { $percent }{ "\u00A0" }%
mine_place_in_file = { $file }, Nr. { $number }
mine_days_ago = { $days ->
    [0] Heute um { $time }
    [1] Gestern
   *[other] Vor { $days } Tagen
}
mine_place_in_paste = Eingefügt, Nr. { $number }
mine_try_again = Erneut versuchen
daily_title = Tagesrätsel ({ $level }), { $date }

mine_rename = Umbenennen…
mine_delete = Löschen
mine_undo_delete = Zurückholen
mine_renamed = Umbenannt
mine_deleted = { $count } Rätsel gelöscht
mine_restored = { $count ->
    [one] { $count } Rätsel ist wieder da
   *[other] { $count } Rätsel sind wieder da
}
mine_emptied = „Meine Rätsel“ ist leer
mine_not_changed = Nichts wurde geändert
form_rename = Rätsel umbenennen
form_rename_it = Umbenennen
form_empty = „Meine Rätsel“ leeren?
form_empty_detail = Alle Rätsel darin werden samt Verlauf und deiner Statistik gelöscht, und das Brett wird geleert. Deine Dateien bleiben, wie sie sind.
form_empty_caveat = Das lässt sich nicht rückgängig machen. Für eine Kopie nutze vorher Meine Rätsel → Alle exportieren.
form_empty_it = Alles löschen

offer_continue = Dein Rätsel fortsetzen
offer_reopen = Datei öffnen…
offer_choose_reading = Lesart wählen…
offer_read_again = Bild neu lesen
file_work_on_picture = An diesem Bild hast du schon einmal gearbeitet.
file_lacks_unstored = Es fehlt die Arbeit, die „Meine Rätsel“ nicht aufbewahren konnte. Nutze dafür „Speichern“.
file_welcome_back = Willkommen zurück
file_welcome_back_detail = Genau hier hast du aufgehört.
file_is_behind = Dieser Stand ist neuer als der in „{ $name }“.
file_reverted = Das Rätsel ist jetzt wie in der Datei
file_reverted_detail = Deine spätere Arbeit ist noch in „Meine Rätsel“.
file_not_reverted_detail = Dabei ginge deine Arbeit verloren. Speichere sie zuerst unter einem anderen Namen.
file_changed = Die Datei wurde geändert
file_changed_detail = Das ist deine Arbeit. „{ $name }“ enthält jetzt etwas anderes und bleibt, wie es ist.
file_gone = Die Datei ist nicht lesbar
file_gone_detail = Deine Arbeit ist hier, aber „{ $name }“ liegt nicht mehr am alten Ort oder lässt sich nicht öffnen.
file_not_resumed = Das Rätsel ließ sich nicht öffnen
review_left = Das Bild ist in „Meine Rätsel“
review_left_detail = Von dort kannst du die Durchsicht fortsetzen.
file_storing = Deine Arbeit wird gesichert…
card_cleared_is_kept = Das letzte ist in „Meine Rätsel“.
question_file_changed = Die Datei wurde geändert
question_file_changed_detail = Du hast ungespeicherte Arbeit an „{ $name }“, und die Datei wurde seitdem geändert. Beides bleibt erhalten, egal was du öffnest.
question_my_work = Meine Arbeit öffnen
question_file_version = Fassung der Datei öffnen

dialog_import = In „Meine Rätsel“ importieren
question_import = Importieren
file_is_export = Das ist ein Export von „Meine Rätsel“
file_is_export_detail = Dies sind nur seine Rätsel. Um auch Verläufe und Zeiten zurückzuholen, nutze Meine Rätsel → Importieren.
file_importing = Wird importiert…
file_imported = { $count ->
    [0] Nichts Neues zu importieren
   *[other] { $count } Rätsel importiert
}
file_import_known = { $count ->
    [one] { $count } war schon in „Meine Rätsel“.
   *[other] { $count } waren schon in „Meine Rätsel“.
}
file_import_unreadable = { $count ->
    [one] { $count } ist unlesbar.
   *[other] { $count } sind unlesbar.
}
file_import_fault = { $name }: { CAPITAL($cause) }.
file_not_imported = Nichts importiert
file_import_cancelled = Die bisher importierten Rätsel bleiben. Importiere die Datei für den Rest noch einmal.
file_import_too_long = die Datei ist größer als die { $mebibytes } MiB, die sich importieren lassen
file_would_replace_store = diese Datei ist „Meine Rätsel“ selbst
store_not_an_export = das ist kein Export von „Meine Rätsel“. Um die Rätsel darin zu bearbeiten, nutze Datei → Öffnen
store_import_fault = Zeile { NUMBER($line, useGrouping: "false") }: { CAPITAL($cause) }
store_no_history = nach diesem Rätsel fehlt History
store_history_does_not_fit = der Verlauf passt nicht zum Rätsel

store_failing = Deine Arbeit wird nicht gesichert
store_failing_detail = Ninefold kann nicht in „Meine Rätsel“ schreiben: { CAPITAL($cause) }. Spiel weiter und sichere deine Arbeit mit „Speichern“. Die Ablage ist { $path }
store_disk_full = der Datenträger ist voll
store_read_only = die Ablage ist schreibgeschützt
store_cannot_open = die Datei der Ablage lässt sich weder öffnen noch anlegen
store_locked = ein anderes Programm hat die Ablage gesperrt
store_newer = die Ablage stammt aus einem neueren Ninefold und bleibt unangetastet
store_damaged = die Ablage ist beschädigt
store_no_answer = der Datenträger antwortet nicht
store_bad_puzzle = die gesicherten Daten dieses Rätsels sind beschädigt ({ $cause })
store_puzzle_gone = dieses Rätsel wurde gelöscht
store_set_aside = „Meine Rätsel“ war beschädigt
store_set_aside_detail = Die Ablage wurde neu angelegt. Die beschädigte liegt unter { $path }
store_forked = Das Rätsel ist auch in einem anderen Fenster
store_forked_detail = Auch dort wurde daran gearbeitet, daher behält „Meine Rätsel“ beide.

statistics_other_kind = { CAPITAL($level) }, { $kind }
statistics_solved = Gelöst
statistics_best = Bestzeit
statistics_median = Median
statistics_no_time = –
statistics_note = Wurde „Lösen“ benutzt oder etwas aufgedeckt, zählt die Zeit nicht. Jede Kurve zeigt die zuletzt gelösten Rätsel von links nach rechts; tiefer heißt schneller.
statistics_plot_tip = { $first } bis { $last }
statistics_row = { $name }: { $solved } gelöst
statistics_timed_row = { $name }: { $solved } gelöst, Bestzeit { $best }, Median { $median }, zuletzt { $latest }

offer_replay = Wiedergabe
offer_first_mistake = Dorthin
offer_stop_replay = Wiedergabe beenden
replay_title = Wiedergabe
replay_slider = Zug
replay_start = { $count ->
    [one] { $count } Zug zur Wiedergabe
   *[other] { $count } Züge zur Wiedergabe
}
replay_move = Zug { $number } von { $count }
replay_move_at = Zug { $number } von { $count }, bei { $time }
replay_unjudged = Fehler werden nur markiert, wenn die Vorgaben genau eine Lösung haben.
replay_flawless = Keiner dieser Züge ist ein Fehler. Züge, die du mit „Zurück“ widerrufen hast, sind weggelassen.
replay_mistake_at = Der erste Fehler kommt in Zug { $number }.
replay_this_mistake = Das ist der erste Fehler: { $digit } in { $cell }.
replay_refusal = Das ist eine Wiedergabe
replay_refusal_detail = Beende sie, um an deinem Brett weiterzumachen.
replay_nothing = Nichts wiederzugeben
replay_nothing_detail = In diesem Rätsel wurde hier noch kein Zug gemacht.
