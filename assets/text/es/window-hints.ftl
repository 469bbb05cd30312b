hint_key_of_digit = Cada { $digit } pequeño indica un lugar donde no está descartado.
hint_key = Los números pequeños son los que aún pueden ir en cada casilla.
hint_cell_names = { $cell } significa fila { $row } (r, del inglés «row»), columna { $column }.
hint_box_names = Las cajas se cuentan desde arriba a la izquierda, en orden de lectura.
hint_grid_names = Las cuadrículas se cuentan desde arriba a la izquierda, en orden de lectura.
hint_other_houses = Lo que vale para una caja vale también para una región, una diagonal o una ventana.
hint_shapes = Los círculos, cuadrados y rombos distinguen las partes del patrón.
hint_notation = Un = une dos cosas de las que alguna es cierta, y un - une dos que no pueden serlo a la vez. (5)r1c23 es un 5 en r1c2 o r1c3, -> es «obliga a» y <> es «no es».
hint_arrows = Una flecha continua lleva a un número que entonces se pone, y una discontinua, a uno que entonces se descarta.
hint_solid_lines = De dos números unidos por una línea continua, alguno es correcto.
hint_dashed_lines = Dos números unidos por una línea discontinua no pueden ser correctos a la vez.

hint_placed_plainly = El { $digit } ya está en su lugar
hint_lost_note = En las notas de { $cell } falta su número
hint_lost_note_detail = Ninguna nota de { $cell } es correcta. Aún podría ser { $digits }.
hint_look_at_box = Fíjate en { $house }.
hint_where = Dónde mirar
hint_mistake_first = Antes de nada, hay un error
hint_notes_first = Antes de nada, hay notas que están mal
hint_erased = Se borró { $cell }
hint_refilled = Notas repuestas en { $cell }
hint_applied_detail = { $technique }: { $outcome }. Las próximas sugerencias lo tendrán en cuenta.
hint_applied = Aplicado

hint_not_your_board = Este es el tablero de la explicación
hint_not_your_board_detail = Cierra la explicación para seguir con tu tablero.
hint_solution_shows = La solución está a la vista
hint_solution_shows_detail = Ocúltala para recibir una sugerencia.
hint_progress = Pensando…
hint_stopped = Detenido
hint_stopped_detail = Aún no se había encontrado nada.

hint_skip_singles = Saltar únicos
hint_from_the_clues = Desde las pistas
hint_wrong_answers_left_off = Tus respuestas erróneas no aparecen en el tablero.
hint_only_singles = Solo hay únicos
hint_only_singles_detail = Todos los pasos posibles ahora son únicos, desnudos u ocultos.

hint_path_end = Resuelto
hint_path_end_detail = Cada casilla tiene su número.
hint_path_step = { $technique }: { $outcome }

hint_is_a_clue = { $cell } es una pista
hint_is_a_clue_detail = Haz clic en una casilla vacía o con una respuesta.
hint_what_about = ¿Qué pasa con { $cell }?
hint_what_about_detail = Elige un número para ver por qué no puede ir ahí, o haz clic en otra casilla. Si eliges el correcto, se te dirá.
hint_is = { $cell } es { $digit }
hint_is_detail = Nada lo descarta: es el número correcto.
hint_can_be = { $cell } puede ser { $digit }
hint_can_be_detail = Las pistas tienen varias soluciones, y una de ellas lo tiene ahí.
hint_cannot_be = { $cell } no puede ser { $digit }
hint_no_short_reason = Con él fallan todas las formas de llenar el resto, pero no hay una razón breve.
hint_mistakes_left_off = Las demás respuestas erróneas no aparecen en el tablero.
hint_groundwork = { $count ->
    [one] Se ve mejor tras { $count } paso que puede dar Sugerencia ({ $technique }). El tablero se muestra como queda entonces.
   *[other] Se ve mejor tras { $count } pasos que puede dar Sugerencia (el más difícil: { $technique }). El tablero se muestra como queda entonces.
}
lesson_why_not = por qué no el { $digit }

lesson_previous = Paso anterior
lesson_next = Paso siguiente
lesson_step_number = { NUMBER($number, useGrouping: "false") } de { NUMBER($count, useGrouping: "false") }

lesson_walk = { $count ->
    [one] Recorrer su única parte
   *[other] Recorrer sus { $count } partes
}
lesson_earlier = Parte anterior
lesson_later = Parte siguiente
lesson_to_summary = Resumen

practice_status = Es un ejemplo. Tu sudoku sigue como lo dejaste.
practice_start = Practicar
practice_again = Otro
practice_give_up = Mostrar
practice_none = No hay con qué practicar
practice_heading = Práctica: { $technique }
practice_task = { $places ->
    [true] Busca una casilla que se llene con esta técnica. Haz clic en ella y elige su número.
   *[false] Busca un número pequeño que se descarte con esta técnica. Haz clic en su casilla y elige ese número.
}
practice_try = probar el { $digit }
practice_right = Correcto: { $technique }
practice_wrong = Ese no
practice_filled = { $cell } ya tiene su número.
practice_gone = El { $digit } ya está descartado en { $cell }.
practice_wrong_detail = { $places ->
    [true] { $cell } no es { $digit }.
   *[false] Nada descarta el { $digit } en { $cell }: ahí es el número correcto.
}
practice_other_way = Cierto, pero por otra razón
practice_other_way_detail = { $places ->
    [true] { $cell } es { $digit }, pero la técnica «{ $technique }» aún no lo demuestra.
   *[false] { $cell } no es { $digit }, pero la técnica «{ $technique }» aún no lo demuestra.
}
