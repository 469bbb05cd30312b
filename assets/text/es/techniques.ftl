technique_heading = { CAPITAL($technique) }

technique_full_house = última casilla
technique_full_house_idea = Una fila, columna o caja tiene una sola casilla vacía.
technique_hidden_single = único oculto
technique_hidden_single_idea = Un número cabe en una sola casilla de una fila, columna o caja.
technique_naked_single = único desnudo
technique_naked_single_idea = En una casilla están descartados todos los números menos uno.

technique_pointing = candidatos apuntadores
technique_pointing_idea = Dentro de una caja, todos los lugares de un número están en una misma fila o columna.
technique_claiming = reducción línea-caja
technique_claiming_idea = Dentro de una fila o columna, todos los lugares de un número están en una misma caja.

technique_naked_pair = par desnudo
technique_naked_pair_idea = Dos casillas de una fila, columna o caja solo tienen dos números para repartirse.
technique_naked_triple = trío desnudo
technique_naked_triple_idea = Tres casillas de una fila, columna o caja solo tienen tres números para repartirse.
technique_naked_quad = cuarteto desnudo
technique_naked_quad_idea = Cuatro casillas de una fila, columna o caja solo tienen cuatro números para repartirse.
technique_hidden_pair = par oculto
technique_hidden_pair_idea = Dos números solo caben en las mismas dos casillas de una fila, columna o caja.
technique_hidden_triple = trío oculto
technique_hidden_triple_idea = Tres números solo caben en las mismas tres casillas de una fila, columna o caja.
technique_hidden_quad = cuarteto oculto
technique_hidden_quad_idea = Cuatro números solo caben en las mismas cuatro casillas de una fila, columna o caja.

technique_finned_fish_idea = En unas pocas filas, un número solo cabe en otras tantas columnas, o al revés, salvo por una «aleta»: uno o dos lugares de más en una misma caja.
technique_x_wing = X-wing
technique_x_wing_idea = En dos filas, un número solo cabe en las mismas dos columnas, o al revés.
technique_finned_x_wing = X-wing con aleta
technique_sashimi_x_wing = X-wing sashimi
technique_swordfish = swordfish
technique_swordfish_idea = En tres filas, un número solo cabe en las mismas tres columnas, o al revés.
technique_finned_swordfish = swordfish con aleta
technique_sashimi_swordfish = swordfish sashimi
technique_jellyfish = jellyfish
technique_jellyfish_idea = En cuatro filas, un número solo cabe en las mismas cuatro columnas, o al revés.
technique_finned_jellyfish = jellyfish con aleta
technique_sashimi_jellyfish = jellyfish sashimi

technique_skyscraper = rascacielos
technique_skyscraper_idea = Dos filas, o dos columnas, tienen cada una solo dos lugares para un número, y dos de ellos están alineados.
technique_two_string_kite = cometa de dos cuerdas
technique_two_string_kite_idea = Una fila y una columna tienen cada una solo dos lugares para un número, y dos de ellos comparten caja.
technique_turbot_fish = turbot fish
technique_turbot_fish_idea = Un número tiene dos pares de lugares, y un lugar de un par choca con uno del otro.
technique_empty_rectangle = rectángulo vacío
technique_empty_rectangle_idea = En una caja, todos los lugares de un número están en una fila y una columna, como una cruz.

technique_xy_wing = XY-wing
technique_xy_wing_idea = A una casilla le quedan dos números, y cualquiera de ellos obliga a poner un mismo número en otra casilla.
technique_xyz_wing = XYZ-wing
technique_xyz_wing_idea = A una casilla le quedan tres números, y dos de ellos obligan a poner el tercero en una casilla cercana.
technique_w_wing = W-wing
technique_w_wing_idea = A dos casillas les quedan los mismos dos números, y no pueden llevar las dos el primero.

technique_unique_rectangle_idea = Cuatro casillas no pueden acabar con solo dos números intercambiables, porque el sudoku tiene solución única.
technique_unique_rectangle_1 = rectángulo único, tipo 1
technique_unique_rectangle_2 = rectángulo único, tipo 2
technique_unique_rectangle_3 = rectángulo único, tipo 3
technique_unique_rectangle_4 = rectángulo único, tipo 4
technique_unique_rectangle_5 = rectángulo único, tipo 5
technique_unique_rectangle_6 = rectángulo único, tipo 6
technique_hidden_rectangle = rectángulo oculto

technique_bug_plus_one = BUG+1
technique_bug_plus_one_idea = A todas las casillas vacías menos una les quedan dos números. Solo esa impide que haya una segunda solución.

technique_simple_colouring_idea = Los pares de lugares de un número se enlazan y reparten sus casillas en dos grupos.
technique_colour_trap = trampa de color
technique_colour_wrap = choque de color
technique_remote_pair = par remoto
technique_remote_pair_idea = Varias casillas con los mismos dos números forman una cadena, a lo largo de la cual los números se alternan.

technique_x_chain = cadena X
technique_x_chain_idea = Los pares de lugares de un número forman una cadena, y uno de sus dos extremos debe llevar ese número.
technique_xy_chain = cadena XY
technique_xy_chain_idea = Varias casillas con solo dos números forman una cadena, y uno de sus dos extremos debe llevar cierto número.
technique_alternating_inference_chain = cadena de inferencia alterna
technique_alternating_inference_chain_idea = Varias disyuntivas forman una cadena en la que cada una decide la siguiente. Uno de sus dos extremos debe ser cierto.

technique_continuous_loop = bucle continuo
technique_continuous_loop_idea = Una cadena de disyuntivas vuelve al punto de partida. Entonces cada una de sus uniones descarta candidatos.
technique_grouped_chain = cadena agrupada
technique_grouped_chain_idea = Una cadena de disyuntivas en la que varios lugares alineados de un número cuentan como uno solo.
technique_als_chain = cadena con conjuntos casi bloqueados
technique_als_chain_idea = Una cadena de disyuntivas que pasa por un grupo de casillas al que solo le sobra un número. Si el grupo pierde uno, usa todos los demás.
technique_pattern_chain = cadena con cuasipatrones
technique_pattern_chain_idea = Una cadena de disyuntivas que pasa por un patrón con un candidato de más: casi un X-wing o un swordfish, casi un rectángulo único, o dos grupos de casillas que compiten.
technique_medusa = Medusa 3D
technique_medusa_idea = Los pares de lugares y las casillas con solo dos números se enlazan y reparten sus candidatos en dos grupos. Uno es todo cierto, y el otro, todo falso.

technique_sue_de_coq = Sue de Coq
technique_sue_de_coq_idea = Algunas casillas de una caja y de una línea que la cruza tienen justo tantos números como casillas son.

technique_als_xz = ALS-XZ
technique_als_xz_idea = Un conjunto casi bloqueado (ALS) es un grupo de casillas al que solo le sobra un número. Aquí dos compiten por un número.
technique_wxyz_wing = WXYZ-wing
technique_wxyz_wing_idea = Cuatro casillas tienen cuatro números entre todas. Una tiene solo dos, y compite con las otras tres por uno de ellos.
technique_death_blossom = flor de la muerte
technique_death_blossom_idea = Lleve el número que lleve una casilla, algún grupo de casillas pierde el único número que le sobra. Sea cual sea el grupo, contiene entonces un mismo número.
technique_als_xy_wing = ALS-XY-wing
technique_als_xy_wing_idea = Un conjunto casi bloqueado (ALS) es un grupo de casillas al que solo le sobra un número. Aquí uno compite con otros dos.

technique_forcing_net_on_one_digit = red forzada de un número
technique_forcing_net_on_one_digit_idea = Probar un número en una casilla fuerza sus demás lugares, hasta que no tiene adónde ir.
technique_forcing_chain = cadena forzada
technique_forcing_chain_idea = Probar un número pone en marcha cadenas de disyuntivas que llevan a un callejón sin salida.
technique_forcing_net = red forzada
technique_forcing_net_idea = Probar un número fuerza otros, que juntos llevan a un callejón sin salida.
technique_nested_forcing_net = red forzada anidada
technique_nested_forcing_net_idea = Probar un número lleva a un callejón sin salida, con más pruebas por el camino.

technique_guess = tanteo
technique_guess_idea = Aquí ninguna técnica permite avanzar. Este número sale de la solución, sin demostración.

level_easy = fácil
level_medium = medio
level_hard = difícil
level_expert = experto
level_extreme = extremo
level_label = { CAPITAL($level) }
rating = { $level }, { $score } ({ $technique })
rating_label = { CAPITAL($level) }, { $score } ({ $technique })

technique_cage_combinations = combinaciones de jaula
technique_cage_combinations_idea = Solo unos pocos conjuntos de números distintos dan el total de una jaula.
technique_innies_and_outies = regla del 45 (entrantes y salientes)
technique_innies_and_outies_idea = Cada fila, columna y caja suma el mismo total, que en un 9×9 es 45. Al restar sus jaulas, también se sabe el total de las casillas que quedan dentro (entrantes) o que sobresalen (salientes).
technique_cage_intersection = intersección de jaula
technique_cage_intersection_idea = Una jaula se cruza con una fila, columna o caja. Si una de las dos debe contener un número y solo puede tenerlo en el cruce, ese número también es de la otra.
technique_law_of_leftovers = ley de los sobrantes
technique_law_of_leftovers_idea = Unas filas o columnas cubren casi las mismas casillas que otras tantas regiones. Las casillas que sobran de cada lado contienen los mismos números.
technique_common_peer = descarte por casilla común
technique_common_peer_idea = Una casilla debe ser distinta de todos los lugares que un número tiene en alguna fila, columna o caja, así que no puede llevar ese número.

technique_thermo_range = rango de termómetro
technique_thermo_range_idea = Una casilla de un termómetro debe dejar margen para los números menores de antes y los mayores de después.
technique_arrow_sum = suma de flecha
technique_arrow_sum_idea = El círculo solo puede ser un total que su flecha pueda sumar, y la flecha solo puede sumar lo que cabe en el círculo.
technique_kropki_pair = par kropki
technique_kropki_pair_idea = Un número solo puede ir junto a un punto si su pareja puede ir al otro lado.
technique_xv_pair = par XV
technique_xv_pair_idea = Solo 1+4 y 2+3 dan una V. Solo 1+9, 2+8, 3+7 y 4+6 dan una X.
technique_negative_constraint = restricción negativa
technique_negative_constraint_idea = Cuando se dan todos los puntos o letras, dos casillas vecinas sin esa marca no pueden llevar números que la exigirían.
technique_non_consecutive = vecinos no consecutivos
technique_non_consecutive_idea = Una casilla no puede llevar un número si todos los que podría llevar su vecina son ese mismo, el anterior o el siguiente.
technique_inequality = desigualdad
technique_inequality_idea = La mayor de dos casillas debe superar el número más bajo de la otra, y la menor debe quedar por debajo del más alto de la otra.
technique_whisper_gap = diferencia en susurros
technique_whisper_gap_idea = En una línea de susurros los vecinos difieren mucho, así que se alternan números altos y bajos. Un número intermedio tiene pocas parejas, o ninguna.
technique_renban_run = serie renban
technique_renban_run_idea = Una línea renban contiene una serie de números seguidos, y solo unas pocas series caben en sus casillas.
technique_palindrome_mirror = espejo de palíndromo
technique_palindrome_mirror_idea = Las casillas a igual distancia de los dos extremos de un palíndromo son iguales, así que cada una pierde lo que la otra no puede ser.
technique_between_range = rango de línea de intervalo
technique_between_range_idea = Los números de una línea de intervalo necesitan un círculo menor que todos ellos y otro mayor que todos ellos.
technique_region_sum = sumas iguales
technique_region_sum_idea = Cada tramo de una línea de sumas iguales debe dar un total que puedan dar todos los demás.
technique_quadruple = cuádruple
technique_quadruple_idea = Los números del círculo de una esquina ocupan casillas a su alrededor, y cada uno necesita un lugar ahí.
technique_sandwich_sum = suma de sándwich
technique_sandwich_sum_idea = El total de un sándwich exige cierta cantidad de casillas, así que el número menor y el mayor solo pueden estar a ciertas distancias.
technique_sum_range = rango de suma
technique_sum_range_idea = Lo máximo y lo mínimo que pueden valer las demás casillas de una suma ponen límites a la última.
