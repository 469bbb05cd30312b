### Spanish, neutral between Spain and Latin America. The translation is model-made.
###
### Glossary
###   puzzle = sudoku, board = tablero, grid = cuadrícula, cell = casilla, digit = número,
###   row = fila, column = columna, box = caja, region = región, cage = jaula, place = lugar,
###   clue = pista, hint = sugerencia, answer = respuesta, note = nota, candidate = candidato,
###   conflict = conflicto, mistake = error, repair = arreglo, rule out = descartar,
###   guess = tanteo, naked/hidden single = único desnudo/oculto, either-or choice = disyuntiva,
###   dead end = callejón sin salida, kind = tipo, jigsaw = irregular, setter = autor,
###   solver = solucionador, pad = panel, checkpoint = punto de control, picture = imagen,
###   check = comprobar, review = revisar, watch = observar, replay = repetición,
###   erase = borrar, clear = vaciar (the board), remove = quitar, delete = eliminar,
###   My puzzles = Mis sudokus.
###
### Conventions
###   The reader is "tú". A label of several words is quoted in «…», unless it is in a menu path.
###   Arguments are never contracted or inflected, so:
###   - Every house is feminine and has its article ("la fila 4"), and may follow "de" or "a".
###     That is why disjoint groups are "regiones disjuntas".
###   - A rule's name has its article, of either gender, and rules_digit_in starts with "el".
###     Neither may follow "de" or "a", and no adjective may agree with them.
###   - Techniques, kinds and colours have no article. Levels are masculine.
###   - A repair is an infinitive. lesson_removal and the three lesson_no_*_left are whole clauses,
###     in the present tense.
###   - A list with no count may have one item or several, so no verb may agree with it.
###   - read_error starts with "línea", and other messages put "la" before it.
###   Thousands take a space and decimals a point, which no country misreads.

language_name = Español

list_and = { $rest } y { $last }
list_or = { $rest } o { $last }
list_of_clauses = { $rest }; { $last }

figure_thousands = { $thousands }{ "\u00A0" }{ $units }
figure_decimal = { $whole }.{ $fraction }
figure_millions = { $amount } M
figure_billions = { $amount } G
figure_microseconds = { $amount } µs
figure_milliseconds = { $amount } ms
figure_seconds = { $amount } s
figure_spelled = { $count ->
    [0] cero
    [1] uno
    [2] dos
    [3] tres
    [4] cuatro
    [5] cinco
    [6] seis
    [7] siete
    [8] ocho
    [9] nueve
   *[other] { $count }
}

house = { $kind ->
    [row] la fila { $number }
    [column] la columna { $number }
   *[box] la caja { $number }
}
houses = { $kind ->
    [row] las filas { $numbers }
    [column] las columnas { $numbers }
   *[box] las cajas { $numbers }
}
conflict_of_two = el { $digit } está dos veces en { $house } ({ $first } y { $second })
conflict_of_many = el { $digit } está { $count } veces en { $house }

colour_name = { $name ->
    [yellow] círculo amarillo
    [green] cuadrado verde
    [blue] triángulo azul
    [purple] rombo morado
    [pink] cruz rosa
   *[orange] cuña naranja
}
