file_not_copied = No se pudo copiar
file_copied = Copiado: { $format }
file_copied_clues = Solo muestra las pistas.
file_loss = En este formato, { $loss }.
file_copied_unsolved = Se omiten los números del solucionador.

file_pasted_text = el texto pegado
file_pasted_picture = la imagen pegada
file_clipboard = El portapapeles
file_opening_detail = { $count ->
    [one] { $name }: { $count } sudoku por ahora.
   *[other] { $name }: { $count } sudokus por ahora.
}
file_opening = Abriendo…
file_too_many = { $count ->
    [one] la ventana abre como máximo { $count } sudoku. Los comandos admiten cualquier cantidad
   *[other] la ventana abre como máximo { $count } sudokus. Los comandos admiten cualquier cantidad
}

file_making = { $count ->
    [one] Creando { $count } sudoku…
   *[other] Creando { $count } sudokus…
}
file_making_interrupted = Se interrumpió la tarea.
file_not_made = No se creó ningún sudoku
file_interrupted = se interrumpió la tarea

file_stem_of_collection = sudokus
file_stem_of_puzzle = sudoku
file_stem_of_booklet = Cuadernillo { $title }

file_choosing = Elige un archivo
file_choosing_detail = El diálogo de archivos está abierto, quizá detrás de esta ventana.
file_too_late = No se abrió ni se guardó nada
file_too_late_detail = Ese diálogo quedó abierto de un paso anterior. Vuelve a elegir Abrir o Guardar.
file_not_opened_detail = { $cause }.
    El tablero sigue como estaba.
file_not_opened = No se pudo abrir el archivo
file_no_puzzle_pasted = No hay ningún sudoku en el texto del portapapeles.
    El tablero sigue como estaba.
file_not_pasted_detail = { CAPITAL($cause) }.
    El tablero sigue como estaba.
file_not_pasted = No se pegó nada
file_busy = Todavía no
file_busy_detail = Hay otra tarea en curso. Inténtalo de nuevo cuando termine.
file_cancelled = Cancelado
file_cancelled_detail = No se cambió nada.
file_partly_opened = { $count ->
    [one] { $count } sudoku abierto
   *[other] { $count } sudokus abiertos
}, { $bad ->
    [one] { $bad } ilegible
   *[other] { $bad } ilegibles
}
file_first_unreadable = { $bad ->
    [one] { CAPITAL($cause) }.
   *[other] El primero está en la { $cause }.
}
file_passed_over = Se pasó algo por alto
file_passed_over_detail =
    { $count ->
        [one] En la { $cause }.
       *[other] Hay { $count } casos así. El primero está en la { $cause }.
    }
file_saving = Guardando…
file_exporting = Exportando…
file_printing = Creando el PDF…
file_saved_in_part = Se omiten las entradas ilegibles.
file_saved = Guardado
file_exported = Exportado
file_printed = El PDF está listo
file_printed_detail = Imprímelo desde el visor que se abre.
file_not_saved = No se pudo guardar
file_not_saved_detail = { $name }: { $cause }.
    No se cambió ningún archivo, y tu trabajo sigue aquí.
file_not_exported = No se pudo exportar
file_not_exported_detail = { $name }: { $cause }.
    No se cambió ningún archivo.
file_not_printed = No se pudo crear el PDF
file_no_viewer = El PDF está listo, pero no se muestra
file_no_viewer_detail = Ningún visor de PDF pudo abrirlo. Está en { $path }

file_would_replace_import = el sudoku se importó de este archivo, y al guardar se perdería parte de su contenido
file_would_replace_open = este es el archivo abierto, y al exportar se perdería parte de su contenido

form_more = Tamaño, simetría y semilla…
form_export = Exportar
form_choose_file = Elegir archivo…
form_print = Imprimir
form_make_pdf = Crear PDF
form_this_puzzle = Este sudoku
form_listed_puzzles = Toda la lista ({ $count })
form_puzzles = Sudokus
form_draw_work = Mostrar respuestas, notas, colores y solución
form_write_work = Escribir respuestas y solución junto con las pistas
form_too_many = { CAPITAL($cause) }. Filtra la lista para dejar menos.
form_none_listed = El filtro de la lista no deja ningún sudoku.
form_no_answers = Este formato no distingue respuestas de pistas.
form_no_notes = Este formato no admite notas.

form_a4 = A4
form_letter = Carta
form_paper = Papel
form_per_page = Por página
form_solutions = Poner las soluciones al final
form_heading = Título, al principio de cada página
form_heading_hint = Ninguno
form_destination = Destino
form_to_viewer = Un visor, para imprimir
form_to_file = Un archivo
form_levels = Niveles: elige uno, o varios para mezclar
form_no_level = Elige al menos un nivel.

form_new_puzzle = Nuevo sudoku
form_make_it = Crear
form_booklet = Cuadernillo de sudokus nuevos
form_bad_seed = La semilla es un número entero, como 2024.
form_symmetry_name = { $name ->
    [half-turn] Media vuelta
    [quarter-turn] Cuarto de vuelta
    [left-right] Izq.-der.
    [top-bottom] Arriba-abajo
    [diagonal] Diagonal
    [anti-diagonal] Antidiagonal
   *[none] Ninguna
}
form_level = Nivel
form_kind = Tipo
form_size = Tamaño
form_symmetry = Simetría de las pistas

file_not_recovered = No se pudo recuperar parte del trabajo
file_damaged_copy = La copia dañada se conserva en { $path }.
file_recovered = Se recuperó tu trabajo
file_recovered_detail = { $count ->
    [one] { $count } sudoku sin guardar está ahora en Mis sudokus.
   *[other] { $count } sudokus sin guardar están ahora en Mis sudokus.
}

file_settings_damaged = No se pudieron leer los ajustes
file_settings_damaged_detail = Ninefold se inició con los ajustes predeterminados. El archivo dañado se conserva en { $path }.

question_open = Abrir
question_save = Guardar
question_export = Exportar
question_type_path = No hay diálogo de archivos disponible, así que escribe la ruta del archivo.
question_path = Ruta
question_save_detail = Si no lo haces, se perderán los cambios de «{ $name }».
question_save_first = ¿Guardar antes tu trabajo?
question_spoil = ¿Mostrar la solución?
question_spoil_detail = Eso pone fin al sudoku. Sugerencia da solo el paso siguiente, y Comprobar te dice si vas bien.
question_which_reading = Elige el tablero correcto
question_reading_spoken = { $label }. Pistas: { $clues }. Conflictos: { $conflicts }.
question_keep_playing = Seguir jugando
question_show_solution = Mostrar la solución
question_do_not_save = No guardar
question_discard_detail = Se perderá lo que cambiaste en la lectura de la imagen.
question_discard = ¿Descartar tus correcciones?
question_keep_reviewing = Seguir revisando
question_discard_them = Descartarlas
question_exists = «{ $name }» ya existe. Se perdería su contenido.
question_other_puzzle = «{ $name }» tiene un sudoku distinto al del tablero. Se perdería su contenido.
question_changed = «{ $name }» se modificó fuera de esta ventana. Se perdería su contenido.
question_replace_file = ¿Reemplazar el archivo?
question_other_name = Elegir otro nombre
question_replace = Reemplazar
