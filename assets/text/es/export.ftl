export_format_line = Una línea
export_format_grid = Cuadrícula de texto
export_format_pencil_marks = Cuadrícula de notas
export_format_link = Enlace de SudokuPad
export_format_sdk = SadMan .sdk
export_format_ss = Simple Sudoku .ss
export_format_opensudoku = OpenSudoku XML
export_format_csv = CSV
export_format_json = JSON
export_format_array = Literal de matriz
export_format_ron = Ninefold RON
export_format_svg = Imagen SVG
export_format_png = Imagen PNG
export_format_pdf = PDF

export_loses_answers_and_notes = se omiten las respuestas y las notas
export_loses_answers = se omiten las respuestas
export_loses_notes = se omiten las notas
export_merges_answers_and_loses_notes = las respuestas se leerán como pistas y se omiten las notas
export_merges_answers = las respuestas se leerán como pistas
export_loses_marks = se omiten las notas de esquina, los colores y los puntos de control
export_loses_marks_too = { $rest }; no se conservan las notas de esquina, los colores ni los puntos de control
export_loses_nothing = no se omite nada

export_no_room_for_rules = el formato «{ $format }» no admite las reglas de este sudoku ({ $kind }); usa RON, JSON, SVG, PNG o PDF
export_wrong_size = el formato «{ $format }» es para sudokus de 9×9, y este es de { $size }
export_not_text = el formato «{ $format }» se dibuja, y solo como archivo entero
export_no_puzzle = en la lista no hay ningún sudoku legible
export_picture_holds_one = en una imagen cabe un solo sudoku, y hay más. En un PDF caben todos
export_pdf_too_long = { $most ->
    [one] en un PDF cabe como máximo { $most } sudoku
   *[other] en un PDF caben como máximo { $most } sudokus
}
export_at_puzzle = en el sudoku { $number }, { $reason }

export_booklet_title = Sudoku
export_caption_numbered = Sudoku { NUMBER($number, useGrouping: "false") }
export_caption_numbered_titled = { NUMBER($number, useGrouping: "false") }. { $title }

export_solution = { $solutions ->
    [unique] Solución
    [several] Una de varias soluciones
   *[none] Sin solución
}
export_solution_titled = { $solutions ->
    [unique] Solución de «{ $title }»
    [several] Una de varias soluciones de «{ $title }»
   *[none] «{ $title }» no tiene solución
}
export_solution_numbered = { $solutions ->
    [unique] Solución del sudoku { NUMBER($number, useGrouping: "false") }
    [several] Una de varias soluciones del sudoku { NUMBER($number, useGrouping: "false") }
   *[none] El sudoku { NUMBER($number, useGrouping: "false") } no tiene solución
}
export_solution_numbered_titled = { $solutions ->
    [unique] { NUMBER($number, useGrouping: "false") }. Solución de «{ $title }»
    [several] { NUMBER($number, useGrouping: "false") }. Una de varias soluciones de «{ $title }»
   *[none] { NUMBER($number, useGrouping: "false") }. «{ $title }» no tiene solución
}

export_family_text = Texto, para leer o publicar
export_family_drawings = Imágenes y páginas
export_family_programs = Para programas de sudoku
export_family_data = Para hojas de cálculo y código
