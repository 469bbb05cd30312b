export_format_line = Eine Zeile
export_format_grid = Textgitter
export_format_pencil_marks = Kandidatengitter
export_format_link = SudokuPad-Link
export_format_sdk = SadMan .sdk
export_format_ss = Simple Sudoku .ss
export_format_opensudoku = OpenSudoku XML
export_format_csv = CSV
export_format_json = JSON
export_format_array = Array-Literal
export_format_ron = Ninefold RON
export_format_svg = SVG-Bild
export_format_png = PNG-Bild
export_format_pdf = PDF

export_loses_answers_and_notes = die Einträge und Notizen entfallen
export_loses_answers = die Einträge entfallen
export_loses_notes = die Notizen entfallen
export_merges_answers_and_loses_notes = die Einträge werden beim Einlesen zu Vorgaben, und die Notizen entfallen
export_merges_answers = die Einträge werden beim Einlesen zu Vorgaben
export_loses_marks = Ecknotizen, Farben und Merkpunkte entfallen
export_loses_marks_too = { $rest }; Ecknotizen, Farben und Merkpunkte bleiben nicht erhalten
export_loses_nothing = nichts entfällt

export_no_room_for_rules = das Format „{ $format }“ hat keinen Platz für die Regeln dieses Rätsels ({ $kind }); nimm RON, JSON, SVG, PNG oder PDF
export_wrong_size = das Format „{ $format }“ ist für 9×9-Rätsel, dieses hat aber die Größe { $size }
export_not_text = ein { $format } wird gezeichnet, und zwar nur als ganze Datei
export_no_puzzle = in der Liste steht kein lesbares Rätsel
export_picture_holds_one = ein Bild fasst ein Rätsel, es sind aber mehr. Ein PDF fasst alle
export_pdf_too_long = ein PDF fasst höchstens { $most } Rätsel
export_at_puzzle = bei Rätsel { $number }: { CAPITAL($reason) }

export_booklet_title = Sudoku
export_caption_numbered = Rätsel { NUMBER($number, useGrouping: "false") }
export_caption_numbered_titled = { NUMBER($number, useGrouping: "false") }. { $title }

export_solution = { $solutions ->
    [unique] Lösung
    [several] Eine von mehreren Lösungen
   *[none] Keine Lösung
}
export_solution_titled = { $solutions ->
    [unique] Lösung zu „{ $title }“
    [several] Eine von mehreren Lösungen zu „{ $title }“
   *[none] Keine Lösung zu „{ $title }“
}
export_solution_numbered = { $solutions ->
    [unique] Lösung zu Rätsel { NUMBER($number, useGrouping: "false") }
    [several] Eine von mehreren Lösungen zu Rätsel { NUMBER($number, useGrouping: "false") }
   *[none] Keine Lösung zu Rätsel { NUMBER($number, useGrouping: "false") }
}
export_solution_numbered_titled = { $solutions ->
    [unique] { NUMBER($number, useGrouping: "false") }. Lösung zu „{ $title }“
    [several] { NUMBER($number, useGrouping: "false") }. Eine von mehreren Lösungen zu „{ $title }“
   *[none] { NUMBER($number, useGrouping: "false") }. Keine Lösung zu „{ $title }“
}

export_family_text = Text zum Lesen oder Posten
export_family_drawings = Bilder und Seiten
export_family_programs = Für Sudoku-Programme
export_family_data = Für Tabellen und Code
