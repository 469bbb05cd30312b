example = { $name ->
    [gentle] Suave (9×9)
    [tough] Duro (9×9)
    [first-steps] Primeros pasos (4×4)
    [coffee-break] Pausa para el café (6×6)
    [killer] Un primer killer
    [jigsaw] Formas raras (irregular)
    [diagonal] De esquina a esquina (diagonal)
    [windoku] Cuatro ventanas (windoku)
    [samurai] Cinco en uno (samurái)
    [mixed] Un poco de todo (reglas mixtas)
   *[long-weekend] Fin de semana largo (16×16)
}

watch_speed = { $count ->
    [one] { $count } paso por segundo
   *[other] { $count } pasos por segundo
}
watch_speed_flat_out = al máximo

untitled = Sin título
card_opened_as_classic = Abierto como sudoku clásico
card_opened_as_samurai = Abierto como un solo samurái
card_lone_digits = Números sueltos abiertos como pistas
card_lone_digits_detail = En una cuadrícula de notas, una pista, una respuesta y una nota suelta se ven igual. Para cambiar una, selecciónala y usa Editar → Convertir en respuestas o Convertir en notas.

status_uncounted = muy difícil para contar al vuelo
status_counting = contando soluciones…
status_unique = solución única
status_several = varias soluciones
status_unsolvable = sin solución
status_conflicting = sin solución: pistas en conflicto
status_short_rating = { CAPITAL($level) }, { $score }
status_blank = Aún no hay pistas
status_unrated = muy difícil para puntuar al vuelo
status_clues = { $count ->
    [one] { $count } pista
   *[other] { $count } pistas
}

card_holding_digit = Haz clic en casillas para poner el { $digit }
card_holding_digit_detail = Para parar, haz clic otra vez en el { $digit } del panel.
card_holding_colour = Haz clic en casillas para colorearlas
card_holding_colour_detail = Para parar, haz clic otra vez en el color.
card_holding_eraser = Haz clic en casillas para borrarlas
card_holding_eraser_detail = Para parar, haz clic otra vez en Borrar.
card_solution_shown = Solución a la vista
card_solution_shown_detail = Los números en cursiva son del solucionador.
card_blank = Copia un sudoku
card_blank_detail = Escribe sus pistas fila por fila, con Espacio en las casillas vacías. O elige una casilla y luego un número.
card_clues_complete = Las pistas tienen solución única
card_clues_complete_detail = Pulsa Resolver, hazlo tú aquí o comprueba tus propias respuestas.
card_copying = Copiando respuestas del papel
card_copying_detail = Escribe filas enteras, pistas incluidas, con Espacio en las casillas vacías. Luego pulsa Comprobar.
card_making_corner_notes = Poniendo notas de esquina
card_making_corner_notes_detail = Indican dónde puede ir un número en su caja. Comprobar y Sugerencia las ignoran.
card_colouring_notes = Coloreando notas
card_colouring_notes_detail = Cada número pone o quita una marca ({ $colour }) detrás de su nota.
card_entering_clues = Escribiendo pistas
card_entering_clues_detail = Espacio salta una casilla y Retroceso vuelve. Luego pulsa Resolver, o elige Respuesta para hacerlo tú.
card_entering_answers = Escribiendo respuestas
card_entering_answers_detail = Elige una casilla y luego un número. Para notas, haz clic derecho en ella o pulsa Espacio.
card_making_notes = Poniendo notas
card_making_notes_detail = Cada número pone o quita su nota. Arrastra para seleccionar varias casillas.
card_valid_detail = Cada fila, columna y caja contiene cada número una vez.
card_valid = Un sudoku válido
card_finished = ¡Lo has resuelto!
card_all_answers_right = Todas las respuestas están bien.
card_solver_gave = { $count ->
    [one] El solucionador puso { $count } número.
   *[other] El solucionador puso { $count } números.
}
card_result_time = Tiempo: { $time }
card_result_hints = { $count ->
    [0] sin sugerencias
    [one] { $count } sugerencia
   *[other] { $count } sugerencias
}
card_result_mistakes = { $count ->
    [0] sin errores
    [one] { $count } error
   *[other] { $count } errores
}
card_result_since_opening = Las sugerencias y los errores cuentan desde que se abrió aquí por primera vez.
card_paused = En pausa
card_board_hidden = El tablero está oculto
card_board_hidden_detail = Para verlo, haz clic en él o escribe cualquier número.
card_conflicts = { $count ->
    [one] { $count } conflicto
   *[other] { $count } conflictos
}
card_conflict_detail = { CAPITAL($conflict) }.

card_remove_which = ¿Qué nota?
card_remove_which_detail = Escribe su número o elígelo en el panel. Se quita de las casillas seleccionadas.
card_shade_which = ¿Qué número?
card_shade_which_detail = Escríbelo o elígelo en el panel para sombrear las casillas donde puede ir.
card_shading_digit = Dónde puede ir el { $digit }
card_shading_pairs = Casillas con dos candidatos
card_shaded = { $count ->
    [0] No hay ninguna casilla así.
    [one] Hay { $count } casilla sombreada.
   *[other] Hay { $count } casillas sombreadas.
}
card_checkpoint = { $number ->
    [1] Probando desde un punto de control
   *[other] Probando desde el punto de control { $number }
}
card_checkpoint_detail = { $count ->
    [0] Lo que escribas desde ahora llevará una hilera de puntos.
    [one] Desde entonces has escrito en { $count } casilla. Lleva una hilera de puntos.
   *[other] Desde entonces has escrito en { $count } casillas. Llevan una hilera de puntos.
}
card_checkpoint_returned = De vuelta en el punto de control
card_checkpoint_dropped = Conservado, y ya sin punto de control

card_notes_cleared = Se quitaron las notas
card_colours_cleared = Se quitaron los colores
card_restarted = Reiniciado
card_restarted_detail = Solo quedan las pistas.
card_cleared = Tablero vaciado
card_cleared_detail = Escribe las pistas del siguiente sudoku.

card_dispute_facts = Escribiste un { $typed } en { $cell }, donde la pista es un { $clue }.
card_dispute = Un número no coincide con una pista
card_dispute_advice = ¿Cuál está en el papel?
card_disputes = { $count ->
    [one] { $count } número no coincide con una pista
   *[other] { $count } números no coinciden con las pistas
}
card_disputes_advice = Si te perdiste, vuelve a escribir desde esa fila.

card_nothing_to_turn = Nada que convertir
card_nothing_to_turn_detail = Selecciona las casillas escritas con el tipo equivocado e inténtalo de nuevo.
card_turned_into_clues = { $count ->
    [one] { $count } número convertido en pista
   *[other] { $count } números convertidos en pistas
}
card_turned_into_answers = { $count ->
    [one] { $count } número convertido en respuesta
   *[other] { $count } números convertidos en respuestas
}
card_turned_into_notes = { $count ->
    [one] { $count } número convertido en nota
   *[other] { $count } números convertidos en notas
}

card_cell_is_full = Esa casilla tiene un número
card_cell_is_full_detail = Bórralo para poner notas ahí.
card_no_such_note = Ese número no está anotado ahí
card_no_such_note_detail = Pon primero la nota y luego coloréala.
card_cell_is_clue = Eso es una pista
card_cell_is_clue_detail = Para corregirla, cambia al modo Pista. Tus respuestas se conservan.
card_no_such_digit = Aquí no existe el { $digit }
card_no_such_digit_detail = Este tablero de { $size } admite los números del { $lowest } al { $highest }.
card_last_cell = Esa era la última casilla
card_last_cell_detail = Si el papel tiene más, en algún punto pulsaste una tecla de más. Haz clic en una casilla para seguir desde ahí.

card_folder_unwritable = Ninefold no puede escribir en su carpeta: { $cause }.
card_no_settings = Los ajustes no se conservan

card_cut_short = La búsqueda se interrumpió, así que puede que esto no sea todo.
card_cause = { CAPITAL($cause) }.

button_cancel = Cancelar
offer_copy_board = Copiar con respuestas
offer_dismiss = Cerrar
offer_edit_clues = Ir al modo Pista
offer_go_to = Ir a { $cell }
offer_example = Un ejemplo
offer_open = Abrir foto o archivo…
offer_play = Hacerlo yo
offer_stop_copying = Dejar de copiar
offer_another = Otro de nivel { $level }
offer_shade = Sombrear { $digit }
offer_drop_checkpoint = Conservar todo
offer_type_path = Escribir una ruta
offer_change_clue = Cambiar a { $digit }
offer_keep_clues = Me equivoqué
offer_first_repair = Cambiar
offer_check_again = Volver a comprobar
button_close = Cerrar
offer_diagnose = Saber más
offer_refill_notes = Reponer esas notas
offer_show_count = Ver cuántos
offer_show_boxes = Ver cajas
offer_show_cells = Ver casillas
offer_show_digits = Ver números
offer_hide_digits = Ocultar números
offer_show_solutions = Ver las soluciones
offer_no_repair_fits = Ninguno de estos
offer_show_corrections = Ver qué lo arregla
offer_show_repairs = Comparar pistas
offer_trust_clues = Las pistas están bien
offer_first_solution = Verlas una a una
offer_previous_solution = Anterior
offer_next_solution = Siguiente
offer_hint_technique = Qué buscar
offer_hint_cell = Ver la casilla
offer_hint_reasoning = Ver el razonamiento
offer_show_why = Ver por qué
offer_hint_apply = Aplicar
offer_hint_erase = Borrarlo
offer_hint_refill = Reponer las notas
offer_hint_next = Otra sugerencia
offer_next_mistake = Error siguiente
offer_practise = Probar uno a su alcance
offer_own_puzzle = Volver a mi sudoku
offer_search_on = Buscar otra solución
offer_stop_watching = Dejar de observar

dialog_open = Abrir un sudoku
dialog_save = Guardar el sudoku
dialog_export = Exportar
dialog_own_files = Sudokus de Ninefold
