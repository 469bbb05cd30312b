algorithm_naive = Fuerza bruta
algorithm_naive_summary = Llena todas las casillas vacías y solo entonces comprueba la cuadrícula entera
algorithm_naive_idea = Llena todas las casillas vacías y solo entonces comprueba la cuadrícula entera. Si falla, pasa a la siguiente como un cuentakilómetros.

algorithm_backtracking = Vuelta atrás
algorithm_backtracking_summary = Pone en la primera casilla vacía el menor número que cabe
algorithm_backtracking_idea = Pone en la primera casilla vacía el menor número que cabe. Si no cabe ninguno, vuelve a su último tanteo y prueba el número siguiente.

algorithm_forward_checking = Comprobación previa
algorithm_forward_checking_summary = Mientras tantea, lleva la cuenta de los candidatos de cada casilla vacía
algorithm_forward_checking_idea = Mientras tantea, lleva la cuenta de los candidatos de cada casilla vacía. Retrocede en cuanto una, por lejos que esté, se queda sin ninguno.

algorithm_mrv = Mínimos valores restantes
algorithm_mrv_summary = Tantea en la casilla con menos candidatos, o «mínimos valores restantes»
algorithm_mrv_idea = Conocido como MRV: tantea en la casilla con menos candidatos. Ahí es más probable acertar, y un fallo se descubre antes.

algorithm_propagation = Propagación
algorithm_propagation_summary = Llena cada casilla con un solo candidato y pone cada número con un solo lugar en su grupo
algorithm_propagation_idea = Llena cada casilla con un solo candidato y pone cada número con un solo lugar en su grupo. Solo tantea cuando no queda nada de eso.

algorithm_dancing_links = Enlaces danzantes
algorithm_dancing_links_summary = El algoritmo X de Knuth cubre cada necesidad una vez: un número por casilla, un lugar por número
algorithm_dancing_links_idea = Su matriz tiene una fila por cada número en cada casilla y una columna por necesidad, como «la caja 1 necesita un 4». Elige filas que cubran cada columna una vez.

## A line of pseudocode has room for about 28 letters.

code_solve = resolver():
code_if_full = si todo está lleno: fin
code_test = si todo está lleno: validar
code_if_stuck = si hay un atasco: volver
code_if_single = mientras haya único: poner
code_first_cell = tomar la primera vacía
code_fewest = tomar la más limitada
code_each_digit = para cada número:
code_each_candidate = para cada candidato:
code_if_blocked = si choca: saltarlo
code_place = ponerlo y resolver()
code_take_back = retirarlo
code_if_covered = si todo está cubierto: fin
code_shortest_column = tomar la columna más corta
code_if_no_row = si no tiene filas: volver
code_if_one_row = si una: cubrir y seguir
code_each_row = para cada fila suya:
code_cover = cubrir y resolver()
code_uncover = descubrir

algorithm_hopeless = La fuerza bruta no acaba ni en una vida
algorithm_slow = La fuerza bruta tardará mucho
algorithm_grids = { $cells ->
    [one] Con { $cells } casilla vacía hay { $power } cuadrículas, unas { $about }.
   *[other] Con { $cells } casillas vacías hay { $power } cuadrículas, unas { $about }.
}
algorithm_time = { $unit ->
    [years] A diez millones por segundo, son { $amount } años.
    [days] A diez millones por segundo, son { $amount } días.
    [hours] A diez millones por segundo, son { $amount } horas.
   *[minutes] A diez millones por segundo, son { $amount } minutos.
}
algorithm_scientific = { $factor }{ "\u00A0" }×{ "\u00A0" }{ $power }

algorithm_knows_only_houses = los algoritmos de manual solo conocen filas, columnas y otros grupos que contienen cada número una vez, y este sudoku tiene más reglas ({ $kind })
