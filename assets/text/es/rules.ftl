kind_samurai = samurái
kind_overlapping = cuadrículas solapadas
kind_jigsaw = irregular
kind_killer = killer
kind_diagonal = diagonal
kind_windoku = windoku
kind_extra_regions = regiones extra
kind_candidates = candidatos dados

kind_label = { CAPITAL($kind) }
kind_with_size = { $size }×{ $size } { $kind }
status_cages = { $count ->
    [one] { $count } jaula
   *[other] { $count } jaulas
}

house_of_grid = { $house } de la cuadrícula { $number }
house_region = la región { $number }
overlapping_sentence = Cada cuadrícula es un sudoku, y comparte las casillas en que se solapa con otra.
jigsaw_sentence = Cada región de borde grueso contiene cada número una vez.

cage_name = la jaula de { $cell }
cage_name_with_total = la jaula de suma { $total } de { $cell }
cage_sentence = Los números de una jaula de borde discontinuo son todos distintos y suman el total de su esquina.
cage_empty = una jaula no tiene casillas
cage_too_large = la jaula de { $cell } tiene { $count } casillas, y solo hay { $limit } números distintos
cage_impossible = { $count ->
    [one] la jaula de { $cell } no puede sumar { $total }, pues un solo número vale de { $least } a { $most }
   *[other] la jaula de { $cell } no puede sumar { $total }, pues { SPELLED($count) } números distintos suman de { $least } a { $most }
}
cage_wrong_sum = la jaula de { $cell } suma { $sum }, no { $total }
cage_over = la jaula de { $cell } no está llena y ya suma { $sum }, cuando su total es { $total }
cage_out_of_reach = { $count ->
    [one] la jaula de { $cell } necesita { $rest } más para llegar a { $total }, y su última casilla no puede dar eso
   *[other] la jaula de { $cell } necesita { $rest } más para llegar a { $total }, y sus { SPELLED($count) } casillas vacías no pueden dar eso
}

diagonal_falling = la diagonal descendente
diagonal_rising = la diagonal ascendente
diagonal_sentence = Cada diagonal marcada contiene cada número una vez.
windows_name = las ventanas
window_name = la ventana de { $cell }
windows_sentence = Cada ventana sombreada contiene cada número una vez.
windows_do_not_fit = una cuadrícula de { $size }×{ $size } no tiene ventanas
extra_region_name = la región extra de { $cell }
extra_region_sentence = Ningún número se repite en una región sombreada.
extra_region_size = una región extra necesita de 2 a { $limit } casillas, y esta tiene { $count }

candidates_name = la zona de casillas limitadas a { $digits }
candidates_sentence = Cada casilla lleva uno de sus candidatos dados.
candidates_broken = los candidatos dados permiten { $digits } en { $cell }, pero no { $digit }

rules_bad_size = una cuadrícula tiene { $sizes } casillas por lado, no { $size }
rules_bad_grid_count = un tablero tiene de 1 a { $limit } cuadrículas, no { $count }
rules_grid_too_far = la cuadrícula de { $corner } se sale del tablero más grande, de { $limit }×{ $limit }
rules_grids_adrift = las cuadrículas deben empezar en la fila 1 y en la columna 1
rules_bad_boxes = las cajas de { $rows }×{ $columns } no encajan en estas cuadrículas de { $size }×{ $size }
rules_bad_region_count = el tablero necesita { $wanted } regiones, no { $count }
rules_bad_region_cell = { $cell } está fuera del tablero o en dos regiones
rules_region_size = { $count ->
    [one] la región { $number }, en { $first }, tiene una casilla, no { $wanted }
   *[other] la región { $number }, en { $first }, tiene { $count } casillas, no { $wanted }
}
rules_region_empty = la región { $number } no tiene casillas
rules_cell_off_board = { $cell } está fuera del tablero
rules_cell_twice = { $cell } aparece dos veces en una misma regla
rules_bad_digits = los números de una regla deben estar entre los del tablero
rules_too_many = un sudoku puede tener como máximo { $limit } reglas
rules_too_many_houses = un sudoku puede tener como máximo { $limit } regiones extra, ventanas y diagonales
read_boxes_and_regions = un tablero tiene cajas o regiones, y este tiene ambas

totals_off = Los totales suman { $sum } y deberían sumar { $wanted }.

kind_mixed = reglas mixtas
rules_digit_in = el { $digit } de { $cell }
rules_line_extent = de { $first } a { $last }
rules_place_on_line = { $rule }, como casilla { $number } de { $count }
rules_line_too_short = una línea necesita al menos dos casillas
rules_line_too_long = una línea puede tener como máximo { $limit } casillas
rules_not_an_edge = esta regla va entre dos casillas que comparten un lado
rules_bad_number = esta regla lleva un valor de { $least } a { $most }, no { $number }
rules_needs_one_grid = una pista exterior necesita un tablero de una sola cuadrícula
rules_not_at_the_edge = una pista exterior debe empezar en el borde, y { $cell } no está en él
rules_too_long = { $rule } tiene { $count } casillas, y solo hay { $limit } números distintos
rules_wrong_sum = { $rule } suma { $sum }, no { $total }
rules_sum_too_high = { $rule } suma al menos { $least }, que es más que { $highest }
rules_sum_too_low = { $rule } suma como máximo { $most }, que es menos que { $lowest }
classic_sentence = Cada fila, columna y caja contiene cada número una vez.
lines_sentence = Cada fila y columna contiene cada número una vez.
tool_cell_advice = Haz clic en cada casilla, o pulsa Espacio en ella.
tool_edge_advice = Arrastra de una casilla a su vecina.
tool_line_advice = Arrastra a lo largo de la línea.
extra_region_tool = Región extra
extra_region_advice = Arrastra sobre sus casillas.
