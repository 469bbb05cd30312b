read_input_failed = { $name }: { $cause }
read_input_malformed = { $name }, { $error }
read_input_empty = { $name }: no contiene ningún sudoku
read_error = línea { NUMBER($line, useGrouping: "false") }, columna { NUMBER($column, useGrouping: "false") }: { $cause }

read_archive = es un paquete de archivos o un documento de oficina. Extrae su contenido, guárdalo como .xlsx o CSV, o copia de él el sudoku
read_compressed = está comprimido. Descomprímelo primero
read_utf32 = está en UTF-32. Guárdalo como UTF-8
read_not_text = no es un archivo de texto
read_zip_damaged = este archivo está dañado: { $detail }

read_all_entries_bad = tiene más de { NUMBER($count) } entradas erróneas sin ninguna válida antes
read_too_much_prose = tiene { NUMBER($mebibytes) } MiB sin ningún sudoku
read_line_too_long = esta línea ocupa más de { $mebibytes } MiB
read_value_too_long = esto es demasiado largo: un sudoku puede ocupar { $puzzle_mebibytes } MiB, y un objeto o una declaración con una lista de sudokus, { $list_mebibytes } MiB. Una lista suelta puede tener cualquier longitud
read_too_deep = hay más de { $levels } niveles de anidamiento
read_zip_too_large = es demasiado grande: un archivo zip puede ocupar { $mebibytes } MiB al descomprimirse, y sus hojas pueden tener { NUMBER($cells) } celdas
read_link_too_large = este enlace es demasiado grande: puede llevar { $kibibytes } KiB, que pueden ocupar { $mebibytes } MiB al descomprimirse

read_caveat_lone_digits = cada número suelto entre las notas se leyó como una pista
read_caveat_variant = el sudoku se presenta como una variante ({ $variant }), pero esa regla no está en sus datos. Se abrió sin ella

read_caveat_five_grids = estas cinco cuadrículas coinciden donde se solapan las de un samurái, y ninguna tiene solución única por separado. Se abrieron como un solo samurái
read_passed_over = esto parece un sudoku, pero no se abrió
read_rows_passed_over = las nueve líneas que terminan aquí parecen una cuadrícula, pero no se abrieron

reading_clues_are = «{ $name }» tiene las pistas
reading_mask =
    { $are_marked ->
        [true] «{ $name }» marca las pistas
       *[false] «{ $name }» marca las demás casillas
    }
reading_all_clues = Cada número es una pista
reading_zero_is_blank = El 0 es una casilla vacía
reading_zero_is_digit = El 0 es el primer número
reading_counted_from = Contando desde { $first }
reading_starts_at = Desde fila { $row }, columna { $column }

read_not_a_cell = `{ $text }` no es ni un número ni una casilla vacía
read_not_a_digit = `{ $text }` no es un número de este sudoku de { $size }×{ $size }
read_ambiguous_zero = hay un `0` junto a otros signos de vacío, y ningún { $size }, así que puede ser un número o una casilla vacía. Usa un solo signo de vacío, y números desde el 1
read_contradicts_clue = { $cell } tiene la pista { $clue }, así que no puede tener también un { $digit }
read_answers_of_other_size = estas respuestas son de { $answers }, pero las pistas son de { $clues }

read_wrong_cell_count = { $cells ->
    [one] este sudoku tiene { $cells } casilla, pero un 9×9 tiene 81 (otros tamaños tienen 16, 36, 64, 144, 256 o 625)
   *[other] este sudoku tiene { $cells } casillas, pero un 9×9 tiene 81 (otros tamaños tienen 16, 36, 64, 144, 256 o 625)
}
read_wrong_row_length = { $cells ->
    [one] la fila { NUMBER($row, useGrouping: "false") } tiene { $cells } casilla, no { $size }
   *[other] la fila { NUMBER($row, useGrouping: "false") } tiene { $cells } casillas, no { $size }
}
read_wrong_row_count = { $rows ->
    [one] esta cuadrícula tiene { $rows } fila, no { $size }
   *[other] esta cuadrícula tiene { $rows } filas, no { $size }
}
read_wrong_width = { $cells ->
    [one] estas filas tienen { $cells } casilla, no { $sizes }
   *[other] estas filas tienen { $cells } casillas, no { $sizes }
}
read_short_under_header = bajo su encabezado, esta cuadrícula tiene { NUMBER($rows) } filas, no { $size }
read_narrow_beside_labels = sin contar sus etiquetas, estas filas tienen { NUMBER($cells) } casillas, no { $size }
read_no_such_boxes = Ninefold no tiene tableros con cajas de { $rows }×{ $columns }. Los tiene con cajas de 2×2, 2×3, 2×4, 3×3, 3×4, 4×4 y 5×5, en cualquier orientación

read_variant = esto es una variante ({ $variant }), y Ninefold no admite esa regla
read_variant_without_rules = esto es una variante ({ $variant }), pero aquí faltan sus reglas, o están escritas de una forma que Ninefold no lee
read_unknown_variant = esto es una variante (`{ $text }`), con una regla que Ninefold no admite o no puede leer aquí
read_rule_not_played = este sudoku tiene una regla que Ninefold no admite: `{ $text }`
read_no_such_place = `{ $text }` no es un lugar de este tablero en el que pueda ir la regla
read_bad_item = `{ $text }` está incompleto, o tiene algo mal después de su nombre
read_bad_number_in_item = `{ $text }` no es el valor que hace falta en `{ $item }`
read_bad_solution = la solución del autor necesita un número del tablero en cada casilla
read_setter_too_long = el nombre del autor puede tener { $name } caracteres, y el texto, { $text }
read_variant_name = { $variant ->
    [anti_king] antirrey
    [anti_knight] anticaballo
    [arrow] flecha
    [colour] color
    [diagonal] diagonal
    [jigsaw] irregular
    [kropki] kropki
    [samurai] samurái
    [thermometer] termómetro
    [windoku] windoku
   *[killer] killer
}

read_no_boxes = un { $size }×{ $size } no tiene cajas, así que necesita regiones
read_region_size = { $count ->
    [one] la región de { $cell } tiene { $count } casilla, no { $wanted }
   *[other] la región de { $cell } tiene { $count } casillas, no { $wanted }
}
read_cell_without_region = { $cell } no está en ninguna caja ni región, y Ninefold no admite esa regla
read_code_cell_count = { $cells ->
    [one] esto tiene { $cells } casilla, no { $wanted }
   *[other] esto tiene { NUMBER($cells, useGrouping: "false") } casillas, no { $wanted }
}
read_shaped_cell_count = esta línea tiene { NUMBER($cells) } caracteres, pero un tablero de { $size }×{ $size } tiene { $wanted }, contando los huecos
read_overlap_differs = dos cuadrículas comparten { $cell }, pero una tiene ahí { $first }, y la otra, { $second }
read_not_a_cage = `{ $text }` no es una jaula
read_not_a_total = `{ $text }` no es el total de una jaula
read_two_totals = la jaula de { $cell } tiene dos totales, { $first } y { $second }
read_no_totals = estas son etiquetas de jaulas, pero no las acompaña ningún total
read_total_without_cage = { $cell } tiene un total, pero no está en ninguna jaula
read_total_count = hay { NUMBER($totals) } totales para { NUMBER($cages) } jaulas
read_unknown_label = ninguna jaula tiene la etiqueta `{ $text }`
read_label_twice = la jaula `{ $text }` ya tiene un total
read_label_without_total = la jaula `{ $text }` no figura entre los totales. Ponle 0 si no tiene
read_cage_off_board = esta casilla de una jaula está fuera del tablero de { $size }×{ $size }
read_ambiguous_cages = ninguna jaula tiene casillas en la primera ni en la última fila o columna, así que pueden contarse desde 0 o desde 1. Nombra las casillas, como en r1c2
read_not_a_pointer = `{ $text }` no es ni un total ni una flecha a una casilla vecina
read_pointer_off_board = la flecha de { $cell } apunta fuera del tablero
read_pointer_ring = las flechas que salen de { $cell } dan vueltas en círculo y no llegan a ningún total
read_sumocue_cell = `{ $text }` no consta de una pista, una J y una región
read_wiki_shape = este enlace a una variante (irregular) da su regla como el número de una forma que solo conoce SudokuWiki. Ninefold lee los enlaces que tienen `jigmap`

read_placeholder = `{ $word }` ocupa el lugar de un sudoku
read_uneven_cells = estas casillas tienen un espaciado desigual, así que su posición es dudosa
read_gnome_code = esto es un comentario, o un código copiado de GNOME Sudoku que está incompleto o dañado
read_link_without_puzzle = este enlace no incluye su sudoku, y Ninefold nunca descarga ninguno
read_link_only_an_id = este enlace de SudokuPad solo contiene un identificador, sin pistas ni reglas, y Ninefold nunca descarga sudokus. Pide el enlace largo
read_link_penpa = este es un enlace de Penpa, que solo contiene un dibujo, y Ninefold no puede leer reglas en él
read_link_packing = este enlace codifica su sudoku de una forma que Ninefold no conoce
read_link_unknown = Ninefold no encuentra ningún sudoku en este enlace. Puede estar codificado de una forma que no conoce
read_link_damaged = el sudoku de este enlace o código está dañado; puede estar incompleto
read_hodoku_candidate = `{ $text }` no consta de un número, una fila y una columna

read_uneven_bars = las barras de esta fila no delimitan cajas iguales. Hay una casilla fuera de lugar, o es un sudoku irregular, que necesita una cuadrícula con las etiquetas de sus regiones
read_between_columns = este número está entre dos columnas, así que su casilla es dudosa
read_bad_move = `{ $text }` no es una jugada de este tablero

read_ambiguous_margin = { $direction ->
    [row] hay { NUMBER($count, useGrouping: "false") } filas, y no se sabe cuáles de las vacías son de la cuadrícula. Deja solo las { $size } suyas, o pon un 0 en sus esquinas vacías
   *[column] hay { NUMBER($count, useGrouping: "false") } columnas, y no se sabe cuáles de las vacías son de la cuadrícula. Deja solo las { $size } suyas, o pon un 0 en sus esquinas vacías
}
read_rounded = una hoja de cálculo redondeó este sudoku como si fuera una cantidad, y sus números se perdieron

read_unclosed_bracket = este corchete, llave o paréntesis no se cierra
read_unclosed_list = la lista no se cierra; el archivo puede estar incompleto
read_stray_in_array = `{ $text }` no puede ir en una matriz
read_not_a_puzzle = `{ $text }` no es un sudoku
read_not_a_list_of_notes = `{ $text }` no es una lista de notas
read_no_grid_field = aquí ningún campo contiene una cuadrícula de números, como 9 filas de 9
read_two_grid_fields = tanto `{ $first }` como `{ $second }` contienen parte de un mismo tablero, y las pistas pueden estar en cualquiera. Llama `clues` al que las tenga
read_two_kinds_of_digit = hay números `{ $first }` y números `{ $second }`, y no se sabe cuáles son las pistas
read_ambiguous_mask = `{ $name }` marca algunas casillas, y no se sabe si son las pistas. Llámalo `fixed` si lo son, o `editable` si lo son las demás
read_ambiguous_places = no hay casillas en la primera ni en la última fila o columna, así que pueden contarse desde 0 o desde 1. Añade una casilla vacía en una esquina
read_off_the_board = esta casilla no cabe en un tablero de { $size }×{ $size }
read_missing_quote = faltan unas comillas en esta línea, o el archivo está incompleto
read_field_is_not_rows = a juzgar por su nombre, `{ $field }` no contiene las filas de un sudoku
read_boxes_do_not_fit = este sudoku de { $size } no puede tener cajas de { $rows }×{ $columns }
read_json_damaged = este JSON está dañado: { $detail }
read_json_cut_short = el JSON termina antes de tiempo; el archivo puede estar incompleto
read_ron_cut_short = el texto termina a mitad del sudoku
read_ron_unclosed_quote = estas comillas no se cierran; el archivo puede estar incompleto

read_newer_version = este archivo es de un Ninefold más reciente (versión de formato { $version }; este lee hasta la { $known }). Actualiza Ninefold para abrirlo
read_version_too_low = las versiones de formato empiezan en 1
read_title_too_long = el título tiene más de { NUMBER($limit) } caracteres
read_bad_colour = `{ $text }` no es { $names }
read_too_many_checkpoints = un sudoku admite como máximo { $limit } puntos de control
read_bad_cell_name = `{ $text }` no es una casilla de este tablero, como lo es r1c2

read_solo_seed = esto es una semilla aleatoria de Solo. Copia en su lugar el identificador de partida
read_solo_cell_count = { $cells ->
    [one] este identificador de partida tiene { NUMBER($cells, useGrouping: "false") } casilla, no { $wanted }
   *[other] este identificador de partida tiene { NUMBER($cells, useGrouping: "false") } casillas, no { $wanted }
}
read_solo_part_count = { $parts ->
    [one] este identificador de partida tiene { $parts } parte, y los de su tipo tienen { $wanted } separadas por comas; puede estar incompleto
   *[other] este identificador de partida tiene { $parts } partes separadas por comas, y los de su tipo tienen { $wanted }
}
read_solo_walls = estas paredes no encajan en un tablero de { $size }×{ $size }
read_solo_missing_key = esta partida guardada no tiene { $key }; puede estar incompleta
read_solo_bad_value = `{ $text }` no tiene sentido en una partida guardada de Solo
read_solo_other_game = esta es una partida guardada de `{ $name }`, no de Solo
read_solo_missing_moves = faltan algunas jugadas

read_xml_damaged = este XML está dañado: { $detail }
read_xml_cut_short = el XML termina antes de tiempo; el archivo puede estar incompleto
read_xml_not_a_number = `{ $attribute }` vale `{ $text }`, que no es un número
read_ksudoku_missing_element = esta partida guardada no tiene `<{ $element }>`
read_ksudoku_value_count = { $values ->
    [one] hay { NUMBER($values, useGrouping: "false") } valor, no { $wanted }
   *[other] hay { NUMBER($values, useGrouping: "false") } valores, no { $wanted }
}
read_ksudoku_cell = `{ $text }` no es el índice de una casilla de este tablero
read_ksudoku_move_off_board = esta jugada está fuera del tablero
read_opensudoku_no_data = esta partida no tiene `data`
read_opensudoku_version = estas casillas están en la versión `{ $version }`, y Ninefold lee de la 1 a la 5
read_opensudoku_field_count = { $fields ->
    [one] esta partida tiene { NUMBER($fields, useGrouping: "false") } campo, no { $per_cell } por cada una de las 81 casillas
   *[other] esta partida tiene { NUMBER($fields, useGrouping: "false") } campos, no { $per_cell } por cada una de las 81 casillas
}
read_opensudoku_bad_editable = `{ $text }` no indica si { $cell } es una pista
read_opensudoku_bad_notes = `{ $text }`, en { $cell }, no es un conjunto de notas
