review_read_first = Lee primero la cuadrícula, o pulsa Esc.
review_accept_first = Acepta primero lo leído, o pulsa Esc para dejarlo para luego.
review_refusal = Hay una imagen en revisión
review_drag_dots = Arrastra los cuatro puntos a las esquinas de la cuadrícula y pulsa «Leer cuadrícula».
review_progress = Leyendo la imagen…
review_no_grid = No se encontró ninguna cuadrícula
review_blank_grid = La cuadrícula está vacía
review_illegible = No se pudieron leer números de sudoku
review_other_rule = La cuadrícula tiene una regla que Ninefold no puede leer
review_no_grid_detail = Si la imagen muestra un sudoku, arrastra los cuatro puntos a sus esquinas. Luego pulsa «Leer cuadrícula».
review_no_square = Los puntos no forman un cuadrado
review_no_digits = Ahí no se encontraron números
review_move_corners = Mueve las esquinas
review_or_other_grid = O haz clic en otra cuadrícula resaltada.
review_settled = Las reglas deciden { $cell } ({ $number } de { $count })
review_doubtful = { $cell } es dudosa ({ $number } de { $count })
review_keys = Escribe el número, o pulsa Tab.
review_cage_keys = Escribe el total, o selecciona antes las casillas de la jaula. Luego pulsa Intro.
review_region_keys = Elige abajo una región y haz clic en sus casillas. Luego pulsa Intro.
review_was_read = Se leyó «{ $reading }».
review_confidence = Leída con un { $percent }{ "\u00A0" }% de confianza.
review_is_empty = { $cell } está vacía
review_is_clue = { $cell } tiene la pista { $digit }
review_is_answer = { $cell } tiene la respuesta { $digit }
review_given_read = Lectura: { $given }
review_both_read = { $answers ->
    [one] Lectura: { $given } y { $answers } respuesta
   *[other] Lectura: { $given } y { $answers } respuestas
}
review_kind = Tipo: { $kind }.
review_copied = Todos los números están escritos a mano, así que cuentan como pistas.
review_may_have_a_rule = Este sudoku puede tener otra regla
review_may_be_misread = { $count ->
    [one] { $count } casilla puede estar mal leída
   *[other] { $count } casillas pueden estar mal leídas
}
review_other_grids = Para leer otra cuadrícula de la imagen, pulsa Esquinas.
review_broken = Las pistas no tienen solución única: compáralas con la imagen.
review_no_doubt = No hay casillas dudosas.
review_still_marked = { $count ->
    [one] Queda { $count } casilla marcada.
   *[other] Quedan { $count } casillas marcadas.
}

review_read = Leer cuadrícula
review_back = Atrás
review_whole_picture = La imagen entera
review_corner = Esquina { $number }

review_switch = Alternar pista y respuesta
review_corners = Esquinas
review_next_mark = Otra marcada
review_empty_marks = Vaciar marcadas
review_cages = Jaulas
review_regions = Regiones
review_confirm = Está bien
offer_switch_all = Son respuestas (S)
review_discard = Descartar
review_accept_and_check = Aceptar y comprobar
review_accept = Aceptar
review_straight_picture = La imagen enderezada
