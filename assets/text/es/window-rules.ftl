menu_kind = Tipo de sudoku
menu_kind_classic = Clásico
menu_draw_cages = Dibujar jaulas
menu_draw_regions = Pintar regiones
menu_draw_rules = Dibujar otras reglas
menu_setter_tools = Herramientas de autor
menu_show_rules = Reglas
menu_rules_of_notes = Usar las notas como reglas
kind_classic = clásico
kind_changed = El sudoku es ahora de tipo { $kind }
kind_refused = Las reglas siguen como estaban
kind_has_no_boxes = una cuadrícula de { $size }×{ $size } no tiene cajas, así que solo puede ser irregular
kind_samurai_needs_nine = un samurái se compone de cuadrículas de 9×9
kind_first_grid_kept = Solo queda la cuadrícula de arriba a la izquierda. Deshacer recupera el resto.
watch_cannot = Este sudoku no se puede observar

draw_done = Listo
draw_cages_how = Arrastra sobre las casillas de una jaula y escribe su total
draw_cages_how_detail = Con el teclado, usa Mayús y las flechas, escribe el total y pulsa Intro para la siguiente. Para cambiar un total, haz clic en su jaula y escribe. Supr quita una jaula.
draw_all_caged = Todas las casillas tienen jaula
draw_all_caged_detail = Pulsa Listo. Para cambiar un total, haz clic en su jaula y escribe.
draw_totals_off = Un total está mal
draw_totals_off_detail = Haz clic en su jaula y vuelve a escribirlo, o deja que Ninefold lo busque.
draw_uncaged = { $count ->
    [0] Todas las casillas tienen jaula
    [one] { $count } casilla sin jaula
   *[other] { $count } casillas sin jaula
}
draw_totals_short = Totales: { $sum } de { $wanted }, { $gap } de menos
draw_totals_right = Totales: { $sum }, como debe ser
draw_totals_over = Totales: { $sum } de { $wanted }, { $gap } de más
draw_regions_how = Arrastra sobre las casillas de cada región
draw_regions_how_detail = Cuando una se llena, al arrastrar empiezas otra. O escribe la región de cada casilla, fila por fila. Supr saca una casilla.
draw_unpainted = { $count ->
    [0] Todas las casillas tienen región
    [one] { $count } casilla sin región
   *[other] { $count } casillas sin región
}
draw_region_count = { $count }/{ $wanted }
draw_region_spoken = Región { $number }, { $count } de { $wanted } casillas

draw_rules_how = Elige una regla para dibujarla, o marca una para todo el tablero
draw_rules_how_detail = Para quitar una, haz clic en cualquiera de sus casillas y pulsa Supr.
draw_rule_detail = Con el teclado, usa Mayús y las flechas, o pulsa Espacio en cada casilla. Intro empieza la siguiente regla. Supr quita la del cursor.
draw_another_rule = Elegir otra regla

rules_set_by = Creado por { $name }
rules_setters_name = Nombre del autor
rules_setters_words = En palabras del autor
solve_by_file = Esta es la solución del archivo

setter_counting = Contando soluciones…
setter_count = { $count ->
    [0] Sin solución
    [one] Solución única
   *[other] { $count } soluciones
}
setter_count_at_least = { $count ->
    [0] No se encontró solución a tiempo
    [one] Al menos una solución
   *[other] Al menos { $count } soluciones
}
setter_no_solution = Deshaz el último cambio, o deja que Ninefold busque la causa.
setter_candidates = { $is_cut_short ->
    [true] Se acabó el tiempo, así que algunos números pequeños quizá no estén en ninguna solución.
   *[false] Cada número pequeño está en alguna solución.
}
setter_seeking_spare = Buscando pistas que sobren…
setter_spare_clues = { $count ->
    [one] Se podría quitar la pista enmarcada.
   *[other] Se podría quitar una cualquiera de las { $count } pistas enmarcadas.
}
setter_spare_rules = Se podría quitar una cualquiera de estas reglas: { $rules }.
setter_more_rules = { $count } más
setter_nothing_spare = No sobra ninguna pista.

found_uncaged = { $count ->
    [one] Una casilla no tiene jaula.
   *[other] { $count } casillas no tienen jaula.
}
card_opened_without_a_rule = Puede faltar una regla
card_regions_undrawn = Las regiones no están terminadas
card_regions_undrawn_detail = Hasta entonces, solo se comprueban las filas, las columnas y las casillas pintadas.
card_typing_order = { $by_rows ->
    [true] Se escribe por las filas de todo el tablero, saltando los huecos.
   *[false] Se escribe por cuadrículas: arriba a la izquierda, arriba a la derecha, centro y las dos de abajo.
}
offer_typing_order = { $by_rows ->
    [true] Escribir por filas
   *[false] Escribir por cuadrículas
}
card_candidates_decide = Sus candidatos lo decidirían
card_candidates_decide_detail = Las pistas solas tienen varias soluciones. Si los números pequeños son parte del sudoku, tiene solo una.
sums_cage = { $count ->
    [one] { $total } en una casilla
   *[other] { $total } en { SPELLED($count) } casillas
}
sums_more = …
sums_selected = Estas { $count } casillas suman { $sum }
sums_selected_so_far = Estas { $count } casillas suman { $sum } por ahora
sums_left_out = { $count ->
    [one] Se cuentan las jaulas enteras y los números, y queda fuera una casilla vacía.
   *[other] Se cuentan las jaulas enteras y los números, y quedan fuera { $count } casillas vacías.
}

board_redrawn = cambiada por el arreglo
board_spare = se podría quitar
board_undrawn = aún sin dibujar
board_in_rule = en { $rule }

sheet_drawing = Al dibujar reglas
keys_cage = Dibujar una jaula
keys_cage_how = Arrastrar, o Mayús y flechas; luego, su total
keys_next_cage = Siguiente casilla sin jaula
keys_next_cage_how = Intro
keys_bare_cage = Una jaula sin total
keys_bare_cage_how = Seleccionar sus casillas y pulsar 0
keys_region = Pintar una región
keys_region_how = Arrastrar, o escribir la región de cada casilla
keys_rule = Dibujar otra regla
keys_rule_how = Arrastrar, o Mayús y flechas, o Espacio en cada casilla; luego, su valor, si lo tiene
keys_next_rule = Empezar la siguiente
keys_undraw = Quitar una regla, o una casilla de su región
keys_undraw_how = Supr
