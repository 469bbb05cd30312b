kind_anti_knight = anticaballo
anti_knight_tool = Anticaballo
anti_knight_name = la regla anticaballo
anti_knight_sentence = Las casillas que están a un salto de caballo de ajedrez llevan números distintos.
anti_knight_broken = { $one } y { $other } están a un salto de caballo

kind_anti_king = antirrey
anti_king_tool = Antirrey
anti_king_name = la regla antirrey
anti_king_sentence = Las casillas que se tocan, aunque sea por una esquina, llevan números distintos.
anti_king_broken = { $one } y { $other } están a un paso de rey

kind_non_consecutive = no consecutivo
non_consecutive_tool = No consecutivo
non_consecutive_name = la regla de no consecutivos
non_consecutive_sentence = Los números de casillas que comparten un lado nunca difieren en 1.
non_consecutive_broken = { $one } y { $other } son vecinos y consecutivos

kind_disjoint_groups = regiones disjuntas
disjoint_groups_tool = Regiones disjuntas
disjoint_groups_name = las regiones disjuntas
disjoint_group_name = la región disjunta de { $cell }
disjoint_groups_sentence = Las casillas que ocupan la misma posición en sus cajas llevan números distintos.
disjoint_groups_need_boxes = las regiones disjuntas necesitan un tamaño de cuadrícula que tenga cajas

kind_parity = par-impar
parity_tool = { $is_odd ->
    [true] Casilla impar
   *[false] Casilla par
}
parity_name = { $is_odd ->
    [true] el disco impar de { $cell }
   *[false] el cuadrado par de { $cell }
}
parity_sentence = { $is_odd ->
    [true] Un número sobre un disco gris es impar.
   *[false] Un número sobre un cuadrado gris es par.
}
parity_broken = { $is_odd ->
    [true] { $cell } debe ser impar y tiene un { $digit }
   *[false] { $cell } debe ser par y tiene un { $digit }
}

extreme_tool = { $is_maximum ->
    [true] Casilla máxima
   *[false] Casilla mínima
}
extreme_name = { $is_maximum ->
    [true] la casilla máxima { $cell }
   *[false] la casilla mínima { $cell }
}
extreme_sentence = { $is_maximum ->
    [true] Una casilla sombreada con signos hacia fuera es mayor que cada vecina a la que apuntan.
   *[false] Una casilla sombreada con signos hacia dentro es menor que cada vecina desde la que apuntan.
}
extreme_broken = { $is_maximum ->
    [true] { $greater } es un máximo y debe ser mayor que { $smaller }
   *[false] { $smaller } es un mínimo y debe ser menor que { $greater }
}

kind_greater_than = mayor que
greater_than_tool = Mayor que
greater_than_advice = Arrastra de la casilla mayor a su vecina menor.
greater_than_name = el signo { $greater } > { $smaller }
greater_than_sentence = Un signo entre dos casillas apunta al número menor.
greater_than_broken = { $greater } debe ser mayor que { $smaller }

kind_kropki = kropki
dot = { $is_white ->
    [true] punto blanco
   *[false] punto negro
}
dot_tool = { $is_white ->
    [true] Punto blanco
   *[false] Punto negro
}
dot_advice = { $is_white ->
    [true] Arrastra de una casilla a su vecina. Si la diferencia no es 1, escríbela después.
   *[false] Arrastra de una casilla a su vecina. Si el cociente no es 2, escríbelo después.
}
dot_name = el { $dot } entre { $cells }
dot_sentence = { $is_white ->
    [true] Dos números separados por un punto blanco difieren en 1.
   *[false] De dos números separados por un punto negro, uno es el doble del otro.
}
dot_with_number_sentence = { $is_white ->
    [true] Dos números separados por un punto blanco con un { $number } difieren en { $number }.
   *[false] De dos números separados por un punto negro con un { $number }, uno es el otro multiplicado por { $number }.
}
dot_broken = { $is_white ->
    [true] { $one } y { $other } están separados por un punto blanco y no difieren en { $number }
   *[false] { $one } y { $other } están separados por un punto negro y ninguno es el otro multiplicado por { $number }
}
all_dots_tool = { $is_white ->
    [true] Todos los puntos blancos
   *[false] Todos los puntos negros
}
all_dots_name = { $is_white ->
    [true] la regla de que se dan todos los puntos blancos
   *[false] la regla de que se dan todos los puntos negros
}
all_dots_sentence = { $is_white ->
    [true] Dos vecinos sin punto entre ellos nunca difieren en { $number }.
   *[false] De dos vecinos sin punto entre ellos, ninguno es el otro multiplicado por { $number }.
}
all_dots_broken = { $is_white ->
    [true] { $one } y { $other } difieren en { $number } y no hay punto entre ellos
   *[false] { $one } y { $other } dan un cociente de { $number } y no hay punto entre ellos
}

kind_xv = XV
xv_tool = { $letter } (suma { $total })
xv_name = la { $letter } entre { $cells }
xv_sentence = Dos números separados por la letra { $letter } suman { $total }.
xv_broken = { $one } y { $other } están separados por la letra { $letter } y no suman { $total }
all_xv_tool = Todas las { $letter }
all_xv_name = la regla de que se dan todas las { $letter }
all_xv_sentence = Se dan todas las { $letter }: dos vecinos sin letra entre ellos nunca suman { $total }.
all_xv_broken = { $one } y { $other } suman { $total } y no hay una { $letter } entre ellos

kind_thermo = termómetro
thermo_tool = Termómetro
thermo_advice = Arrastra del bulbo a la punta. Para añadir una rama, empieza otra vez en el mismo bulbo.
thermo_name = el termómetro { $extent }
thermo_sentence = Los números crecen a lo largo de un termómetro, desde su bulbo.
thermo_broken = { $is_falling ->
    [true] { $rule } no sube desde { $one } hasta { $other }
   *[false] { $rule } no tiene suficientes números para subir entre { $one } y { $other }
}
thermo_no_room = { $is_low ->
    [true] el { $digit } de { $cell } es demasiado bajo para estar tan lejos del bulbo en { $rule }
   *[false] el { $digit } de { $cell } es demasiado alto y no deja números para completar { $rule }
}

kind_arrow = flecha
arrow_tool = Flecha
arrow_advice = Arrastra del círculo a la punta. Para que las primeras casillas formen una cápsula, escribe cuántas son.
arrow_name = la flecha de { $circle } a { $tip }
arrow_sentence = { $is_pill ->
    [true] Los números de una flecha que sale de una cápsula suman el valor de esta, leído hacia la derecha o hacia abajo.
   *[false] Los números de una flecha suman el número de su círculo.
}
arrow_incomplete = una flecha necesita de 1 a { $limit } casillas en su círculo, y al menos una más

kind_whispers = susurros
whispers_tool = Susurros
whispers_advice = Arrastra a lo largo de la línea. Para otra diferencia, como el 4 de los susurros holandeses, escríbela después.
whispers_name = la línea de susurros { $extent } (diferencia { $gap })
whispers_sentence = { $is_dutch ->
    [true] En una línea naranja con rombos, cada número difiere del siguiente en al menos { $gap }.
   *[false] En una línea verde con rombos, cada número difiere del siguiente en al menos { $gap }.
}
whispers_with_number_sentence = En una línea verde marcada con un { $gap }, cada número difiere del siguiente en al menos { $gap }.
whispers_broken = { $one } y { $other } van seguidos en una línea de susurros y difieren en menos de { $gap }

kind_renban = renban
renban_tool = Renban
renban_name = la línea renban { $extent }
renban_sentence = Una línea morada con bolitas contiene números consecutivos, sin repetir y en cualquier orden.
renban_broken = { $rule } contiene { $low } y { $high }, demasiado alejados para { SPELLED($count) } números consecutivos

kind_palindrome = palíndromo
palindrome_tool = Palíndromo
palindrome_name = el palíndromo { $extent }
palindrome_sentence = Una línea gris lisa se lee igual desde los dos extremos.
palindrome_broken = { $one } y { $other } ocupan lugares simétricos en un palíndromo y deben ser iguales

kind_between = línea de intervalo
between_tool = Línea de intervalo
between_advice = Arrastra de un círculo al otro.
between_name = la línea de intervalo { $extent }
between_sentence = Los números de una línea que une dos círculos son mayores que el de un círculo y menores que el del otro.
between_broken = en { $rule }, los números deben estar estrictamente entre { $one } y { $other }
between_no_room = en { $rule }, los números ya no pueden estar todos entre los de sus círculos

kind_region_sum = sumas iguales
region_sum_tool = Línea de sumas iguales
region_sum_name = la línea de sumas iguales { $extent }
region_sum_sentence = Los bordes gruesos dividen una línea azul con travesaños en tramos que suman todos lo mismo.
region_sum_broken = { $is_full ->
    [true] { $rule } suma { $least } en el tramo de { $high }, y { $most } en el de { $low }
   *[false] { $rule } suma al menos { $least } en el tramo de { $high }, y como máximo { $most } en el de { $low }
}

kind_quadruple = cuádruple
quadruple_tool = Cuádruple
quadruple_advice = Arrastra sobre las cuatro casillas y escribe hasta cuatro números.
quadruple_name = el cuádruple { $digits } de la esquina inferior derecha de { $cell }
quadruple_sentence = Los números de un círculo situado en una esquina están en las cuatro casillas que lo rodean, al menos tantas veces como aparecen en él.
quadruple_does_not_fit = un cuádruple necesita cuatro casillas y de uno a cuatro números del tablero
quadruple_broken = { $count ->
    [0] { $rule } carece de { $digits }
    [one] { $rule } aún necesita { $digits }, y le queda una casilla
   *[other] { $rule } aún necesita { $digits }, y le quedan { SPELLED($count) } casillas
}

kind_sandwich = sándwich
sandwich_tool = Sándwich
sandwich_advice = Arrastra hacia dentro desde donde va la pista, por su fila o columna, y escribe la suma.
sandwich_name = el sándwich de suma { $total } de { $house }
sandwich_sentence = Un valor fuera de una fila o columna es la suma de los números que hay entre su 1 y su { $highest }.
sandwich_not_straight = un sándwich va a lo largo de una fila o una columna

kind_little_killer = pequeño killer
little_killer_tool = Pequeño killer
little_killer_advice = Arrastra por la diagonal, alejándote de donde va la pista, y escribe la suma.
little_killer_name = la diagonal de suma { $total } que { $way } desde { $start }
little_killer_way = { $is_down ->
    [true] { $is_right ->
        [true] baja hacia la derecha
       *[false] baja hacia la izquierda
    }
   *[false] { $is_right ->
        [true] sube hacia la derecha
       *[false] sube hacia la izquierda
    }
}
little_killer_sentence = Un valor con una flecha fuera de la cuadrícula es la suma de la diagonal que señala.
little_killer_not_diagonal = un pequeño killer va a lo largo de una diagonal

sum_cage_tool = Jaula con repetidos
sum_cage_advice = Arrastra sobre sus casillas y escribe su suma.
sum_cage_name = la jaula marcada ={ $total } de { $cell }
sum_cage_sentence = Los números de una jaula cuyo total lleva un = suman ese total, y pueden repetirse si no lo impide otra regla.

hidden_rule_drawings = tiene figuras o colores que Ninefold no puede leer
hidden_rule_other_solution = su archivo trae una solución que no es la solución única de las reglas leídas
hidden_rule_no_single_solution = viene con un texto, y las reglas leídas no le dan solución única
hidden_rule = { $has_solution ->
    [true] este sudoku puede tener una regla que aquí no se aplica, ya que { $sign }. Las respuestas se evalúan con la solución del archivo
   *[false] este sudoku puede tener una regla que aquí no se aplica, ya que { $sign }. Lo que se diga de él solo vale para las reglas leídas
}
