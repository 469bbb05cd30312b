export_format_line = Une ligne
export_format_grid = Grille en texte
export_format_pencil_marks = Grille avec notes
export_format_link = Lien SudokuPad
export_format_sdk = SadMan .sdk
export_format_ss = Simple Sudoku .ss
export_format_opensudoku = OpenSudoku XML
export_format_csv = CSV
export_format_json = JSON
export_format_array = Tableau littéral
export_format_ron = Ninefold RON
export_format_svg = Image SVG
export_format_png = Image PNG
export_format_pdf = PDF

export_loses_answers_and_notes = les réponses et les notes sont omises
export_loses_answers = les réponses sont omises
export_loses_notes = les notes sont omises
export_merges_answers_and_loses_notes = les réponses seront relues comme des données, et les notes sont omises
export_merges_answers = les réponses seront relues comme des données
export_loses_marks = les notes de coin, les couleurs et les points de reprise sont omis
export_loses_marks_too = { $rest } ; les notes de coin, les couleurs et les points de reprise ne sont pas conservés
export_loses_nothing = rien n’est omis

export_no_room_for_rules = le format « { $format } » ne peut pas contenir les règles de cette grille ({ $kind }) ; utilisez RON, JSON, SVG, PNG ou PDF
export_wrong_size = le format « { $format } » est fait pour les grilles 9×9, et celle-ci est une { $size }
export_not_text = le format « { $format } » est un dessin, qui ne s’écrit qu’en fichier entier
export_no_puzzle = la liste ne contient aucune grille lisible
export_picture_holds_one = une image ne contient qu’une grille, et il y en a plusieurs. Un PDF les contient toutes
export_pdf_too_long = { $most ->
    [one] un PDF contient au plus { $most } grille
   *[other] un PDF contient au plus { $most } grilles
}
export_at_puzzle = à la grille { $number }, { $reason }

export_booklet_title = Sudoku
export_caption_numbered = Grille { NUMBER($number, useGrouping: "false") }
export_caption_numbered_titled = { NUMBER($number, useGrouping: "false") }. { $title }

export_solution = { $solutions ->
    [unique] Solution
    [several] Une solution parmi d’autres
   *[none] Aucune solution
}
export_solution_titled = { $solutions ->
    [unique] Solution de « { $title } »
    [several] Une des solutions de « { $title } »
   *[none] Aucune solution pour « { $title } »
}
export_solution_numbered = { $solutions ->
    [unique] Solution de la grille { NUMBER($number, useGrouping: "false") }
    [several] Une des solutions de la grille { NUMBER($number, useGrouping: "false") }
   *[none] Aucune solution pour la grille { NUMBER($number, useGrouping: "false") }
}
export_solution_numbered_titled = { $solutions ->
    [unique] { NUMBER($number, useGrouping: "false") }. Solution de « { $title } »
    [several] { NUMBER($number, useGrouping: "false") }. Une des solutions de « { $title } »
   *[none] { NUMBER($number, useGrouping: "false") }. Aucune solution pour « { $title } »
}

export_family_text = Texte, à lire ou à publier
export_family_drawings = Images et pages
export_family_programs = Pour les logiciels de sudoku
export_family_data = Pour les tableurs et le code
