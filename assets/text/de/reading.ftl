read_input_failed = { $name }: { CAPITAL($cause) }
read_input_malformed = { $name }, { $error }
read_input_empty = { $name }: Darin steht kein Rätsel
read_error = Zeile { NUMBER($line, useGrouping: "false") }, Spalte { NUMBER($column, useGrouping: "false") }: { CAPITAL($cause) }

read_archive = das ist ein Archiv oder ein Office-Dokument. Entpacke es, speichere es als .xlsx oder CSV oder kopiere das Rätsel heraus
read_compressed = die Datei ist komprimiert. Entpacke sie zuerst
read_utf32 = der Text ist in UTF-32. Speichere ihn als UTF-8
read_not_text = das ist keine Textdatei
read_zip_damaged = diese Datei ist beschädigt: { $detail }

read_all_entries_bad = mehr als { NUMBER($count) } Datensätze sind fehlerhaft, bevor ein brauchbarer kommt
read_too_much_prose = { NUMBER($mebibytes) } MiB davon enthalten kein Rätsel
read_line_too_long = diese Zeile ist länger als { $mebibytes } MiB
read_value_too_long = das ist zu lang: Ein Rätsel darf { $puzzle_mebibytes } MiB belegen, ein Objekt oder eine Deklaration mit einer Liste von Rätseln { $list_mebibytes } MiB. Eine bloße Liste darf beliebig lang sein
read_too_deep = die Klammern sind mehr als { $levels } Ebenen tief verschachtelt
read_zip_too_large = die Datei ist zu groß: Eine gezippte Datei darf entpackt { $mebibytes } MiB haben, ihre Tabellen { NUMBER($cells) } Zellen
read_link_too_large = dieser Link ist zu groß: Er darf gepackt { $kibibytes } KiB enthalten, entpackt { $mebibytes } MiB

read_caveat_lone_digits = jede einzeln stehende Ziffer im Kandidatengitter wurde als Vorgabe gelesen
read_caveat_variant = das Rätsel wird als Variante bezeichnet ({ $variant }), aber diese Regel fehlt in seinen Daten. Es wurde ohne sie geöffnet

read_caveat_five_grids = diese fünf Gitter stimmen dort überein, wo sich die eines Samurais überlappen, und keines ist allein eindeutig lösbar. Sie wurden als ein Samurai geöffnet
read_passed_over = das sieht wie ein Rätsel aus, wurde aber nicht geöffnet
read_rows_passed_over = die neun Zeilen, die hier enden, sehen wie ein Gitter aus, wurden aber nicht geöffnet

reading_clues_are = „{ $name }“ enthält die Vorgaben
reading_mask =
    { $are_marked ->
        [true] „{ $name }“ markiert die Vorgaben
       *[false] „{ $name }“ markiert die anderen Felder
    }
reading_all_clues = Alle Ziffern sind Vorgaben
reading_zero_is_blank = 0 ist ein leeres Feld
reading_zero_is_digit = 0 ist die erste Ziffer
reading_counted_from = Ab { $first } gezählt
reading_starts_at = Ab Zeile { $row }, Spalte { $column }

read_not_a_cell = `{ $text }` ist weder eine Ziffer noch ein leeres Feld
read_not_a_digit = `{ $text }` ist keine Ziffer dieses { $size }×{ $size }-Rätsels
read_ambiguous_zero = neben anderen Zeichen für leere Felder kommt `0` vor, aber keine { $size }. Die 0 kann also eine Ziffer oder ein leeres Feld sein. Nimm nur ein Zeichen für leere Felder und Ziffern ab 1
read_contradicts_clue = Feld { $cell } hat die Vorgabe { $clue } und kann nicht auch { $digit } enthalten
read_answers_of_other_size = diese Einträge haben die Größe { $answers }, die Vorgaben aber { $clues }

read_wrong_cell_count = { $cells ->
    [one] dieses Rätsel hat { $cells } Feld, ein 9×9 hat aber 81 (andere Größen haben 16, 36, 64, 144, 256 oder 625)
   *[other] dieses Rätsel hat { $cells } Felder, ein 9×9 hat aber 81 (andere Größen haben 16, 36, 64, 144, 256 oder 625)
}
read_wrong_row_length = { $cells ->
    [one] Zeile { NUMBER($row, useGrouping: "false") } hat { $cells } Feld statt { $size }
   *[other] Zeile { NUMBER($row, useGrouping: "false") } hat { $cells } Felder statt { $size }
}
read_wrong_row_count = { $rows ->
    [one] dieses Gitter hat { $rows } Zeile statt { $size }
   *[other] dieses Gitter hat { $rows } Zeilen statt { $size }
}
read_wrong_width = { $cells ->
    [one] diese Zeilen haben { $cells } Feld statt { $sizes }
   *[other] diese Zeilen haben { $cells } Felder statt { $sizes }
}
read_short_under_header = unter der Kopfzeile hat dieses Gitter { NUMBER($rows) } Zeilen statt { $size }
read_narrow_beside_labels = neben ihrer Beschriftung haben diese Zeilen { NUMBER($cells) } Felder statt { $size }
read_no_such_boxes = Ninefold hat kein Brett mit { $rows }×{ $columns }-Blöcken. Es gibt 2×2, 2×3, 2×4, 3×3, 3×4, 4×4 und 5×5, quer oder hochkant

read_variant = das ist eine Variante ({ $variant }), und diese Regel spielt Ninefold nicht
read_variant_without_rules = das ist eine Variante ({ $variant }), aber ihre Regeln fehlen hier oder sind so notiert, dass Ninefold sie nicht liest
read_unknown_variant = das ist eine Variante (`{ $text }`) mit einer Regel, die Ninefold nicht spielt oder hier nicht lesen kann
read_rule_not_played = dieses Rätsel hat eine Regel, die Ninefold nicht spielt: `{ $text }`
read_no_such_place = `{ $text }` ist keine Stelle auf diesem Brett, an der die Regel stehen kann
read_bad_item = `{ $text }` ist unvollständig, oder nach dem Namen stimmt etwas nicht
read_bad_number_in_item = `{ $text }` ist nicht die Zahl, die in `{ $item }` gebraucht wird
read_bad_solution = die Lösung des Autors braucht für jedes Feld eine Ziffer des Bretts
read_setter_too_long = der Name des Autors darf { $name } Zeichen haben, der Text { $text }
read_variant_name = { $variant ->
    [anti_king] Anti-König
    [anti_knight] Anti-Springer
    [arrow] Pfeile
    [colour] Farben
    [diagonal] Diagonal
    [jigsaw] Freiform
    [kropki] Kropki
    [samurai] Samurai
    [thermometer] Thermometer
    [windoku] Windoku
   *[killer] Killer
}

read_no_boxes = ein { $size }×{ $size } hat keine Blöcke und braucht daher Regionen
read_region_size = { $count ->
    [one] die Region bei { $cell } hat { $count } Feld statt { $wanted }
   *[other] die Region bei { $cell } hat { $count } Felder statt { $wanted }
}
read_cell_without_region = Feld { $cell } liegt in keinem Block und keiner Region, und diese Regel spielt Ninefold nicht
read_code_cell_count = { $cells ->
    [one] hier steht { $cells } Feld statt { $wanted }
   *[other] hier stehen { NUMBER($cells, useGrouping: "false") } Felder statt { $wanted }
}
read_shaped_cell_count = diese Zeile hat { NUMBER($cells) } Zeichen, ein { $size }×{ $size }-Brett hat samt Lücken aber { $wanted }
read_overlap_differs = zwei Gitter teilen sich { $cell }, aber das eine hat dort { $first } und das andere { $second }
read_not_a_cage = `{ $text }` ist kein Käfig
read_not_a_total = `{ $text }` ist keine Käfigsumme
read_two_totals = Käfig { $cell } hat zwei Summen, { $first } und { $second }
read_no_totals = das sind Kennungen von Käfigen, aber die Summen dazu fehlen
read_total_without_cage = Feld { $cell } hat eine Summe, liegt aber in keinem Käfig
read_total_count = es gibt { NUMBER($totals) } Summen für { NUMBER($cages) } Käfige
read_unknown_label = kein Käfig hat die Kennung `{ $text }`
read_label_twice = der Käfig `{ $text }` hat schon eine Summe
read_label_without_total = der Käfig `{ $text }` fehlt bei den Summen. Gib ihm 0, wenn er keine hat
read_cage_off_board = dieses Feld eines Käfigs liegt außerhalb des { $size }×{ $size }-Bretts
read_ambiguous_cages = kein Käfig hat ein Feld in der ersten oder letzten Zeile oder Spalte, die Zählung kann also bei 0 oder bei 1 beginnen. Benenne die Felder wie r1c2
read_not_a_pointer = `{ $text }` ist weder eine Summe noch ein Pfeil zu einem Nachbarn
read_pointer_off_board = der Pfeil in { $cell } zeigt aus dem Brett hinaus
read_pointer_ring = die Pfeile ab { $cell } laufen im Kreis und erreichen keine Summe
read_sumocue_cell = `{ $text }` besteht nicht aus einer Vorgabe, einem J und einer Region
read_wiki_shape = dieser Link zu einer Variante (Freiform) nennt als Regel die Nummer einer Form, die nur SudokuWiki kennt. Ninefold liest Links mit einer `jigmap`

read_placeholder = `{ $word }` steht anstelle eines Rätsels
read_uneven_cells = diese Felder haben ungleiche Abstände, daher ist ihre Lage unklar
read_gnome_code = das ist ein Kommentar oder ein aus GNOME Sudoku kopierter Code, der unvollständig oder beschädigt ist
read_link_without_puzzle = dieser Link enthält sein Rätsel nicht, und Ninefold lädt nie eines herunter
read_link_only_an_id = dieser SudokuPad-Link enthält nur eine ID, ohne Vorgaben oder Regeln, und Ninefold lädt nie ein Rätsel herunter. Frag nach dem langen Link
read_link_penpa = das ist ein Penpa-Link. Er enthält nur eine Zeichnung, aus der Ninefold keine Regel lesen kann
read_link_packing = dieser Link verpackt sein Rätsel auf eine Art, die Ninefold nicht kennt
read_link_unknown = Ninefold findet in diesem Link kein Rätsel. Vielleicht ist es auf eine Art verpackt, die Ninefold nicht kennt
read_link_damaged = das Rätsel in diesem Link oder Code ist beschädigt, vielleicht unvollständig
read_hodoku_candidate = `{ $text }` besteht nicht aus Ziffer, Zeile und Spalte

read_uneven_bars = die Striche in dieser Zeile teilen keine gleichen Blöcke ab. Ein Feld ist verrutscht, oder es ist ein Freiform-Sudoku, das ein Gitter mit den Kennungen seiner Regionen braucht
read_between_columns = diese Ziffer steht zwischen zwei Spalten, daher ist ihr Feld unklar
read_bad_move = `{ $text }` ist kein Zug auf diesem Brett

read_ambiguous_margin = { $direction ->
    [row] es gibt { NUMBER($count, useGrouping: "false") } Zeilen, und es ist unklar, welche der leeren zum Gitter gehören. Behalte nur seine { $size } oder schreib eine 0 in seine leeren Ecken
   *[column] es gibt { NUMBER($count, useGrouping: "false") } Spalten, und es ist unklar, welche der leeren zum Gitter gehören. Behalte nur seine { $size } oder schreib eine 0 in seine leeren Ecken
}
read_rounded = eine Tabellenkalkulation hat dieses Rätsel als Zahl gerundet, und seine Ziffern sind verloren

read_unclosed_bracket = diese Klammer wird nie geschlossen
read_unclosed_list = die Liste wird nie geschlossen; vielleicht ist die Datei unvollständig
read_stray_in_array = `{ $text }` gehört nicht in ein Array
read_not_a_puzzle = `{ $text }` ist kein Rätsel
read_not_a_list_of_notes = `{ $text }` ist keine Liste von Notizen
read_no_grid_field = kein Datenfeld hier enthält ein Gitter aus Zahlen, etwa 9 Zeilen zu je 9
read_two_grid_fields = sowohl `{ $first }` als auch `{ $second }` enthält einen Teil desselben Bretts, und beide könnten die Vorgaben sein. Nenne das richtige Datenfeld `clues`
read_two_kinds_of_digit = es gibt Ziffern mit `{ $first }` und mit `{ $second }`, und es ist unklar, welche die Vorgaben sind
read_ambiguous_mask = `{ $name }` markiert einige Felder, und es ist unklar, ob das die Vorgaben sind. Nenne es `fixed`, wenn sie es sind, oder `editable`, wenn es die anderen sind
read_ambiguous_places = kein Feld liegt in der ersten oder letzten Zeile oder Spalte, die Zählung kann also bei 0 oder bei 1 beginnen. Ergänze ein leeres Feld in einer Ecke
read_off_the_board = dieses Feld hat auf einem { $size }×{ $size }-Brett keinen Platz
read_missing_quote = in dieser Zeile fehlt ein Anführungszeichen, oder die Datei ist unvollständig
read_field_is_not_rows = dem Namen nach enthält `{ $field }` nicht die Zeilen eines Rätsels
read_boxes_do_not_fit = dieses { $size }-Rätsel kann keine { $rows }×{ $columns }-Blöcke haben
read_json_damaged = dieses JSON ist beschädigt: { $detail }
read_json_cut_short = das JSON endet zu früh; vielleicht ist die Datei unvollständig
read_ron_cut_short = der Text endet mitten im Rätsel
read_ron_unclosed_quote = dieses Anführungszeichen wird nie geschlossen; vielleicht ist die Datei unvollständig

read_newer_version = diese Datei stammt aus einem neueren Ninefold (Formatversion { $version }; dieses liest bis { $known }). Aktualisiere Ninefold, um sie zu öffnen
read_version_too_low = Formatversionen beginnen bei 1
read_title_too_long = der Titel ist länger als { NUMBER($limit) } Zeichen
read_bad_colour = `{ $text }` ist nicht { $names }
read_too_many_checkpoints = ein Rätsel hat höchstens { $limit } Merkpunkte
read_bad_cell_name = `{ $text }` ist kein Feld dieses Bretts, wie etwa r1c2

read_solo_seed = das ist ein Zufallsstartwert von Solo. Kopiere stattdessen die Spiel-ID
read_solo_cell_count = { $cells ->
    [one] diese Spiel-ID hat { NUMBER($cells, useGrouping: "false") } Feld statt { $wanted }
   *[other] diese Spiel-ID hat { NUMBER($cells, useGrouping: "false") } Felder statt { $wanted }
}
read_solo_part_count = { $parts ->
    [one] diese Spiel-ID hat { $parts } Teil, ihre Art braucht aber { $wanted }, durch Kommas getrennt; vielleicht ist sie unvollständig
   *[other] diese Spiel-ID hat { $parts } durch Kommas getrennte Teile, ihre Art braucht aber { $wanted }
}
read_solo_walls = diese Wände passen nicht auf ein { $size }×{ $size }-Brett
read_solo_missing_key = in diesem Spielstand fehlt { $key }; vielleicht ist er unvollständig
read_solo_bad_value = `{ $text }` ergibt in einem Spielstand von Solo keinen Sinn
read_solo_other_game = das ist ein Spielstand von `{ $name }`, nicht von Solo
read_solo_missing_moves = einige Züge fehlen

read_xml_damaged = dieses XML ist beschädigt: { $detail }
read_xml_cut_short = das XML endet zu früh; vielleicht ist die Datei unvollständig
read_xml_not_a_number = `{ $attribute }` ist `{ $text }` und keine Zahl
read_ksudoku_missing_element = in diesem Spielstand fehlt `<{ $element }>`
read_ksudoku_value_count = { $values ->
    [one] es gibt { NUMBER($values, useGrouping: "false") } Wert statt { $wanted }
   *[other] es gibt { NUMBER($values, useGrouping: "false") } Werte statt { $wanted }
}
read_ksudoku_cell = `{ $text }` ist nicht die Nummer eines Feldes auf diesem Brett
read_ksudoku_move_off_board = dieser Zug liegt außerhalb des Bretts
read_opensudoku_no_data = in diesem Spiel fehlt `data`
read_opensudoku_version = diese Felder liegen in Version `{ $version }` vor, Ninefold liest aber 1 bis 5
read_opensudoku_field_count = { $fields ->
    [one] dieses Spiel hat { NUMBER($fields, useGrouping: "false") } Angabe statt { $per_cell } für jedes der 81 Felder
   *[other] dieses Spiel hat { NUMBER($fields, useGrouping: "false") } Angaben statt { $per_cell } für jedes der 81 Felder
}
read_opensudoku_bad_editable = `{ $text }` sagt nicht, ob { $cell } eine Vorgabe ist
read_opensudoku_bad_notes = `{ $text }` in { $cell } ist keine Menge von Notizen
