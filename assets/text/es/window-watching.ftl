watch_refusal = Estás observando
watch_refusal_detail = Este tablero es el del algoritmo.
watch_practice = Este es un sudoku de práctica
watch_grids = Tiene { $power } cuadrículas que comprobar.
watch_practice_status = Sudoku de práctica

watch_flat_out = A toda velocidad…
watch_running = En marcha…
watch_running_detail = Pausa para ver un solo paso.
watch_ready = Listo
watch_ready_detail = Pulsa Reproducir, o avanza paso a paso.
watch_try = Prueba el { $digit } en { $cell }
watch_place = Pone el { $digit } en { $cell }
watch_naked_single = Un único desnudo: la casilla no tiene otro candidato.
watch_hidden_single = Un único oculto: { $house } no tiene otro lugar para el { $digit }.
watch_deduce = { $cell } debe ser { $digit }
watch_solved = Resuelto
watch_solution = Solución { $number }
watch_one_candidate = solo el { $digit }
watch_many_candidates = { $count } en total
watch_try_blindly = ¿Está en esta fila, columna o caja?
watch_first_cell = La primera casilla vacía. Candidatos: { $candidates }.
watch_fewest_candidates = Ninguna casilla tiene menos candidatos: { $candidates }.
watch_no_single = No quedan únicos. Casilla con menos candidatos: { $candidates }.

watch_untested = No se comprueba nada hasta llenar la cuadrícula.
watch_unblocked = Nada lo bloquea, así que se queda por ahora.
watch_struck_off = Se descarta en las demás casillas de su fila, columna y caja.

watch_blocked = El { $digit } no cabe en { $cell }
watch_blocked_detail = { CAPITAL($house) } ya lo tiene, en { $peer }.
watch_fails = La cuadrícula no es válida
watch_conflict = { $first } y { $second } tienen el mismo número.
watch_dead_end = Callejón sin salida
watch_no_candidate = A { $cell } no le quedan candidatos.
watch_no_place = { CAPITAL($house) } ya no tiene lugar para el { $digit }.
watch_after_solution = Esa era una solución. Puede haber más.
watch_cell_exhausted = No queda nada que probar en { $cell }.
watch_led_nowhere = No llevaba a ninguna parte.
watch_take_back = Retira el { $digit } de { $cell }
watch_deductions_lost = { $count ->
    [one] Con él cae { $count } deducción.
   *[other] Con él caen { $count } deducciones.
}
watch_exhausted = No queda nada que probar.
watch_over = La búsqueda terminó
watch_over_detail = { $count ->
    [one] Encontró { $count } solución en total.
   *[other] Encontró { $count } soluciones en total.
}

watch_column_of_cell = la columna «{ $cell } necesita un número» de la matriz
watch_column_of_house = la columna «{ $house } necesita su { $digit }» de la matriz
watch_shortest_column = { CAPITAL($column) } es la más corta, con { $count } filas. Esta es una de ellas.
watch_one_row = { CAPITAL($column) } ya solo tiene esta fila, así que se cubren las columnas de la fila.
watch_no_row = { CAPITAL($column) } ya no tiene ninguna fila que la cubra.
watch_covered = Su fila cubre { SPELLED($count) } columnas. Se desenlazan todas las demás filas de estas.
watch_uncovered = Se descubren sus columnas y se vuelven a enlazar las filas de estas.

watch_running_line = Ejecutando: { $line }
watch_stack = Pila
watch_stack_empty = vacía
watch_stack_entry = { $cell } = { $digit }
watch_stack_more = { $count } más
watch_stack_described = Pila de tanteos: { $guesses }

watch_steps = Pasos
watch_guesses = Tanteos
watch_deductions = Deducciones
watch_rejections = Rechazos
watch_backtracks = Retrocesos
watch_solutions = Soluciones

legend_guess = tanteo
legend_deduction = deducción
legend_blocks = bloquea
legend_taken_back = retirado
legend_tried = probado
legend_rejected = rechazado

compare_time = Tiempo
compare_note = { $count ->
    [one] Cada uno busca hasta su primera solución, { $count } segundo como máximo. La escala es logarítmica: cada marca vale diez veces la anterior. Haz clic en una fila para observarlo.
   *[other] Cada uno busca hasta su primera solución, { $count } segundos como máximo. La escala es logarítmica: cada marca vale diez veces la anterior. Haz clic en una fila para observarlo.
}
compare_solved = resuelto
compare_unsolvable = sin solución
compare_unfinished = sin terminar
compare_running = en marcha…
compare_waiting = en espera
compare_at_least = { $figure }+

watch_heat_map = Mapa de calor
watch_counter = { $name }: { $count }
watch_busy = activa
watch_depths = ahora { $depth }, máx. { $deepest }
watch_plot_described = Profundidad en el tiempo: { $figures }
watch_plot = Profundidad

watch_tab = Observar
watch_compare_tab = Comparar
watch_algorithm = Algoritmo: { $name }
watch_pause = Pausar
watch_replay = Repetir
watch_play = Reproducir
watch_to_start = Volver al principio
watch_step_back = Paso atrás
watch_step_forward = Paso adelante
watch_to_end = Ir al final
watch_speed_slider = Velocidad
watch_speed_label = { CAPITAL($speed) }
