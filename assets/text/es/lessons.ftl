step_places = { $cell } es { $digit }
step_rules_out = descarta { $digits } en { $cells }
step_rules_out_in_many = { $count ->
    [one] descarta { $digits } en { $count } casilla
   *[other] descarta { $digits } en { $count } casillas
}

lesson_look_at = Fíjate en { $place }.
lesson_look_for_digit = Mira dónde puede ir el { $digit }, empezando por { $place }.

lesson_options = { $cell } solo puede ser { $digits }.
lesson_options_in = En { $cells }, dentro de { $houses }, solo puede haber { $digits }.
lesson_same_options = Cada una de las casillas { $cells } solo puede ser { $digits }.
lesson_places = { $count ->
    [one] En { $house }, el único lugar para el { $digit } es { $cells }.
   *[other] En { $house }, los únicos lugares para el { $digit } son { $cells }.
}
lesson_removal = en { $cells } no puede ir un { $digits }
lesson_in_short = { $summary } Veamos por qué.
lesson_so = Así que { $removals }.
lesson_either_way = En ambos casos, { $removals }.
lesson_so_is = Así que { $cell } es { $digit }.
lesson_so_cannot_be = Así que { $cell } no puede ser { $digit }.

lesson_one_of = De un modo u otro, hay un { $digit } en { $cells }.
lesson_sees_through = { $target } comparte { $houses }, así que no puede ser { $digit }.
lesson_shared_house = { $kind ->
    [row] fila con { $cell }
    [column] columna con { $cell }
   *[box] caja con { $cell }
}
lesson_shared_named_house = { $house } con { $cell }
lesson_sees_both = { $count ->
    [one] { $targets } comparte fila, columna o caja con ambas casillas, así que no puede ser { $digit }.
   *[other] { $targets } comparten fila, columna o caja con ambas casillas, así que no pueden ser { $digit }.
}
lesson_sees_all = { $count ->
    [one] { $targets } comparte fila, columna o caja con cada una de esas casillas, así que no puede ser { $digit }.
   *[other] { $targets } comparten fila, columna o caja con cada una de esas casillas, así que no pueden ser { $digit }.
}

lesson_full_house = { CAPITAL($house) } tiene una casilla vacía, y solo le falta el { $digit }.
# The article does not depend on $value, but every argument must be used.
lesson_house_needs = { CAPITAL($house) } necesita { $value ->
   *[other] un
} { $digit } en algún lugar.
lesson_digit_blocks = El { $digit } de { $source } impide ponerlo en { $cells }.
lesson_places_ruled_out = Ya está descartado en { $cells }.
lesson_one_place_left = Solo queda un lugar en { $house }: { $cell } es { $digit }.
lesson_cell_cannot_repeat = { $cell } no puede repetir ningún número de su fila, columna o caja.
lesson_house_has = { CAPITAL($house) } ya tiene { $digits }.
lesson_digits_ruled_out = Ya se sabe que la casilla no es { $digits }.
lesson_one_digit_left = Solo queda un número: { $cell } es { $digit }.

plain_which_is_missing = ¿Qué número falta?
plain_where = ¿Dónde puede ir el { $digit }?
plain_which_fits = ¿Qué número cabe?
plain_look_at = { $kind ->
    [row] Mira la fila sombreada.
    [column] Mira la columna sombreada.
   *[box] Mira la caja sombreada.
}
plain_look_at_cell = Mira la casilla marcada.
plain_full_house = { $kind ->
    [row] Una fila necesita cada número una vez. Esta los tiene todos menos el { $digit }.
    [column] Una columna necesita cada número una vez. Esta los tiene todos menos el { $digit }.
   *[box] Una caja necesita cada número una vez. Esta los tiene todos menos el { $digit }.
}
plain_hidden_single = { $kind ->
    [row] A esta fila aún le falta el { $digit }.
    [column] A esta columna aún le falta el { $digit }.
   *[box] A esta caja aún le falta el { $digit }.
} { $count ->
    [0] Solo tiene una casilla vacía.
    [one] No puede ir en una casilla con una cruz: estaría en la misma fila, columna o caja que el { $digit } marcado.
   *[other] No puede ir en una casilla con una cruz: estaría en la misma fila, columna o caja que un { $digit } marcado.
}
plain_naked_single = En su fila, su columna y su caja ya están { $digits }, así que esos no pueden ir ahí.
plain_goes_here = Así que el { $digit } va en la casilla verde.

lesson_intersection = Todos están también en { $house }, así que { $house } tendrá su { $digit } en uno de ellos.
lesson_intersection_result = No queda ninguno para sus demás casillas: { $removals }.

lesson_naked_subset = Son { SPELLED($count) } números para { SPELLED($count) } casillas, así que esas casillas los usan todos.
lesson_naked_subset_result = No queda ninguno para las demás casillas de ahí: { $removals }.
lesson_hidden_subset_places = En { $house }, los únicos lugares para { $digits } son { $cells }.
lesson_hidden_subset = Son { SPELLED($count) } casillas para { SPELLED($count) } números, así que esos números las llenan todas.
lesson_hidden_subset_result = En ellas no cabe ningún otro número: { $removals }.

lesson_fish_places = En { $base }, el { $digit } solo puede ir en los cruces con { $cover }.
lesson_fish_supply = { $kind ->
    [row] Cada una de las { SPELLED($count) } filas necesita su { $digit }, en una columna distinta. Así que entre ellas aportan todos los { $digit } de { $cover }.
   *[column] Cada una de las { SPELLED($count) } columnas necesita su { $digit }, en una fila distinta. Así que entre ellas aportan todos los { $digit } de { $cover }.
}
lesson_fish_result = { $kind ->
    [row] Ninguna otra casilla de esas columnas lo lleva: { $removals }.
   *[column] Ninguna otra casilla de esas filas lo lleva: { $removals }.
}
lesson_finned_fish_places = En { $base }, el { $digit } solo puede ir en los cruces con { $cover }, y en { $fins }.
lesson_fin_true = Si hay un { $digit } en { $fins }, ese es el { $digit } de { $house }, que entonces no está en { $targets }.
lesson_fin_false = { $kind ->
    [row] Si no, las { SPELLED($count) } filas necesitan { SPELLED($count) } columnas distintas. Entonces aportan todos los { $digit } de { $cover }, y tampoco queda ninguno para { $targets }.
   *[column] Si no, las { SPELLED($count) } columnas necesitan { SPELLED($count) } filas distintas. Entonces aportan todos los { $digit } de { $cover }, y tampoco queda ninguno para { $targets }.
}

lesson_turbot = { $cells } no pueden ser { $digit } a la vez, porque comparten { $shared }. Así que el { $digit } de { $first } o el de { $second } va en su otro lugar.

lesson_empty_rectangle = En { $block }, todos los lugares para el { $digit } están en { $near_line } o en { $target_line }.
lesson_empty_rectangle_far = Si { $cell } es { $digit }, { $target } no lo es: comparten { $line }.
lesson_empty_rectangle_near = Si { $cell } es { $digit }, { $block } no puede usar { $near_line }. Su { $digit } va en { $target_line }, así que, de nuevo, { $target } no es { $digit }.

lesson_wing = Si { $cell } se lleva el { $shared } de { $house }, a { $other } solo le queda el { $digit }.

lesson_rectangle = { $cells } forman un rectángulo en dos cajas, que podría llenarse solo con { $one } y { $other }.
lesson_rectangle_swap = En tal caso, los { $one } y los { $other } podrían intercambiarse y dar una segunda solución. Este sudoku solo tiene una, así que alguna esquina lleva otro número.
lesson_rectangle_bare = Esa esquina no está en { $cells }, donde no cabe nada más.
lesson_rectangle_one_roof = Solo queda { $cell }. Así que { $removals }.
lesson_rectangle_same_extra = En las demás, el único otro número que cabe es el { $digit }.
lesson_rectangle_extras = Así que hay un { $digits } en { $cells }.
lesson_rectangle_subset = Contando { $cells }, son { SPELLED($count) } casillas de { $house } que solo tienen { $digits } para repartirse. Usan todos esos números.
lesson_rectangle_held = Si hubiera un { $digit } en { $cells }, las otras tres esquinas saldrían una tras otra, cada una con { $one } o { $other }. Entonces podrían intercambiarse. Así que { $removals }.

lesson_bug_odd_cell = { $cell } solo puede ser { $digits }. A todas las demás casillas vacías les quedan solo dos números.
lesson_bug_odd_digit = El { $digit } tiene tres lugares en cada una de estas: { $houses }. Por lo demás, cada número que falta tiene dos lugares en cada fila, columna y caja.
lesson_bug_second_solution = Sin el { $digit } de { $cell }, todo iría de dos en dos. A partir de cualquier solución, bastaría dar a cada una de estas casillas su otro número para obtener una segunda.
lesson_bug_result = Este sudoku solo tiene una solución, así que { $cell } es { $digit }. Es decir, { $removals }.

lesson_colour_first_pair = En { $house }, el { $digit } está en { $one } o en { $other }.
lesson_colour_next_pair = En { $house }, está en { $one } o en { $other }.
lesson_colour_groups = Cada par decide el siguiente, así que solo hay dos opciones. El { $digit } va en { $cells }, o bien en { $others }.
lesson_colour_trap = Una casilla que comparte fila, columna o caja con los dos grupos pierde en ambos casos: { $removals }.
lesson_colour_wrap = Una de esas opciones pone el { $digit } dos veces en { $house }. Así que { $removals }.
lesson_remote_pair_groups = Si dos de ellas comparten fila, columna o caja, deben ser distintas. Así que un número va en { $cells }, y el otro, en { $others }.

lesson_colour_summary = { $is_trap ->
    [true] Varias disyuntivas están enlazadas, de modo que solo hay dos opciones para decidirlas todas. Algunos candidatos pierden con ambas.
   *[false] Varias disyuntivas están enlazadas, de modo que solo hay dos opciones para decidirlas todas. Una de las dos es imposible.
}

lesson_medusa_ways = Cada disyuntiva decide la siguiente, así que solo hay dos opciones. La primera pone { $first }. La segunda pone { $second }.
lesson_medusa_trap = La primera opción pone { $one }, y la segunda, { $other }. En ambos casos, { $cell } no puede ser { $digit }.
lesson_medusa_clash = { $way ->
    [1] Pero la primera opción pone a la vez { $one } y { $other }, que son incompatibles.
   *[2] Pero la segunda opción pone a la vez { $one } y { $other }, que son incompatibles.
}
lesson_medusa_empties = { $way ->
    [1] Pero la primera opción pone { $causes }, y así no queda ningún número para { $cell }.
   *[2] Pero la segunda opción pone { $causes }, y así no queda ningún número para { $cell }.
}
lesson_medusa_wrap = Así que toda esa opción es falsa: { $removals }.

lesson_chain_claim = { $is_group ->
    [true] el { $digit } está en { $cells }
   *[false] { $cells } es { $digit }
}
lesson_chain_start = { $is_group ->
    [true] Supón que no hay ningún { $digit } en { $cells }.
   *[false] Supón que { $cells } no es { $digit }.
}
lesson_chain_forbids = { $is_group ->
    [true] Así que no hay ningún { $digit } en { $cells }.
   *[false] Así que { $cells } no es { $digit }.
}
lesson_chain_forbids_in_house = { $is_group ->
    [true] Así que no hay ningún { $digit } en { $cells }, también de { $house }.
   *[false] Así que { $cells }, también de { $house }, no es { $digit }.
}
lesson_chain_forces_in_cell = Entonces es { $digit }, el único número que le queda.
lesson_chain_forces_in_house = { $is_group ->
    [true] Entonces el { $digit } de { $house } está en { $cells }, los únicos lugares que le quedan.
   *[false] Entonces { $cells } es { $digit }: no queda otro lugar para él en { $house }.
}
lesson_chain_forces_in_set = Solo quedan { $digits } para { $set }, en { $house }. Esas { SPELLED($count) } casillas necesitan los { SPELLED($count) }, así que hay un { $digit } en { $cells }.
lesson_chain_forces = Entonces { $claim }.
lesson_chain_two_sets = Cada uno de los números { $ties } puede ir solo en uno de esos dos grupos. Por eso entre los dos les sobraba un único número, que acaban de perder.
lesson_chain_fish = { CAPITAL($base) } necesitan { SPELLED($count) } veces el { $digit }, que solo puede ir en { $cover }, una vez en cada una. Una de estas queda ahora descartada, así que cada una de las demás lleva uno.
lesson_chain_rectangle = Si en { $cells } solo hubiera { $one } y { $other }, podrían intercambiarse y dar una segunda solución. Así que alguna esquina lleva otro número.
lesson_chain_ends = Así que o bien { $start }, o bien { $end }.
lesson_chain_in_one_cell = En ninguno de los dos casos cabe ahí otro número: { $removals }.
lesson_chain_across = En un caso, { $cell } lleva el { $held }; en el otro, { $house } tiene su { $digit } en otro lugar. En ambos casos, { $cell } no puede ser { $digit }.
lesson_chain_summary = Una cadena de { $count } disyuntivas demuestra que o bien { $start }, o bien { $end }.
lesson_loop_closes = No pueden cumplirse a la vez «{ $end }» y «{ $start }». Así que la cadena se cierra en un bucle, y el mismo razonamiento vale desde cualquiera de sus puntos.
lesson_loop_result = O bien { $one }, o bien { $other }. Así que { $removals }.
lesson_loop_summary = { $count } disyuntivas forman un bucle en el que cada una decide la siguiente. Allí donde se unen dos, uno de los dos números es el correcto.
lesson_notation_loop = bucle

lesson_sue_de_coq_centre = En { $cells }, donde { $line } se cruza con { $block }, solo puede haber { $digits }.
lesson_sue_de_coq_count = Son { SPELLED($count) } casillas con { SPELLED($count) } números. Ninguno puede usarse dos veces, porque sus lugares están todos en { $line } o todos en { $block }. Así que se usan todos.
lesson_sue_de_coq_result = Estas casillas se llevan el { $line_digits } de { $line }, y el { $block_digits } de { $block }: { $removals }.

lesson_als_lone_cell = { $rank ->
    [1] El primer grupo es la casilla { $cell }, que solo puede ser { $digits }.
    [2] El segundo grupo es la casilla { $cell }, que solo puede ser { $digits }.
   *[3] El tercer grupo es la casilla { $cell }, que solo puede ser { $digits }.
}
lesson_als_group = { $rank ->
    [1] El primer grupo lo forman { $cells }, en { $house }.
    [2] El segundo grupo lo forman { $cells }, en { $house }.
   *[3] El tercer grupo lo forman { $cells }, en { $house }.
}
lesson_als_group_digits = Estas { SPELLED($count) } casillas solo pueden ser { $digits }, así que usan todos esos números menos uno.
lesson_als_tie = Si el { $digit } está en { $cells }, no está en { $others }, porque comparten { $house }.
lesson_als_one_tie = Así que un grupo se queda sin el { $digit }, y entonces usa todos sus demás números.
lesson_als_two_ties = Así que los dos grupos se reparten { $digits }, y cada uno usa todos sus demás números.
lesson_als_two_ties_result = Si una casilla comparte fila, columna o caja con todos los lugares que un número tiene ahí, se queda sin él: { $removals }.
lesson_als_wing = El segundo grupo debe usar el { $one } o el { $other }. Eso le quita un número al primero o al tercero, que entonces usa todos los demás.

lesson_blossom_petal = Si { $stem } es { $tie }, no hay ningún { $tie } en { $lost }. Entonces el grupo usa todos sus demás números, así que hay un { $digit } en { $cells }.
lesson_blossom_summary = Cada número de { $stem } le quita el número sobrante a un grupo de casillas, que entonces debe contener el { $digit }. De un modo u otro, hay un { $digit } en { $cells }.

lesson_digit_taken = { CAPITAL($house) } ya tiene su { $digit }, en { $holder }.
lesson_suppose = Supón que { $cell } es { $digit }.
lesson_now_suppose = Supón ahora que { $cell } es { $digit }.
lesson_digit_in = un { $digit } en { $cell }
# "La casilla" keeps this cell apart from that of the item before it in a list.
lesson_no_digit_in = la casilla { $cell } sin { $digit }
lesson_forced_digit = { $cell } solo puede ser { $digit }.
lesson_forced_digit_with = Con { $causes }, a { $cell } solo le queda el { $digit }.
lesson_forced_place = El { $digit } de { $house } solo puede ir en { $cell }.
lesson_forced_place_with = Con { $causes }, el { $digit } de { $house } solo puede ir en { $cell }.
lesson_no_digit_left = no queda ningún número para { $cell }
lesson_no_place_left = no queda lugar para el { $digit } en { $house }
lesson_dead_end = Pero { $lack }.
lesson_dead_end_with = Pero con { $causes }, { $lack }.
lesson_same_dead_end = Al mismo callejón sin salida se llega partiendo de { $causes }. Así que { $removals }.
lesson_refutation_summary = { $count ->
    [one] Si { $cell } es { $digit }, en un paso se llega a un callejón sin salida: { $lack }.
   *[other] Si { $cell } es { $digit }, en { $count } pasos se llega a un callejón sin salida: { $lack }.
}
lesson_inner_trial_fails = Ahora { $cell } no puede ser { $digit }: eso obliga a poner { $forced }, y entonces { $lack }.
lesson_inner_trial_fails_at_once = Ahora { $cell } no puede ser { $digit }, porque entonces { $lack }.

lesson_guess_options = { $cell } solo puede ser { $digits }, y ninguna técnica permite saber cuál.
lesson_guess = Así que esto es un tanteo, aunque acertado: { $cell } es { $digit }.

lesson_cell_cannot_repeat_in_variant = { $cell } no puede repetir ningún número de su fila, de su columna ni de otro grupo en que esté.
lesson_would_break = Con un { $digit } en { $cell }, { $conflict }.
lesson_digit_blocks_by_rule = Por { $rules }, el { $digit } de { $source } impide ponerlo en { $cells }.
lesson_rule_forbids = { CAPITAL($rule) } no admite un { $digits }.
lesson_rule_applies = { $is_whole ->
    [true] Fíjate en { $rule }.
   *[false] Fíjate en { $cells }, donde se aplica { $rule }.
}
lesson_cell_is = { $cell } es { $digit }
lesson_cell_can_be = { $cell } puede ser { $digits }
lesson_rule_has = Por ahora, { $states }.
lesson_way = { $count ->
    [one] { $digits }
   *[other] ({ $digits })
}
lesson_ways = { $count ->
    [one] Para cumplir la regla, { $cells } solo puede ser { $ways }.
   *[other] En ese orden, { $cells } solo pueden ser { $ways }.
}
lesson_thermo_range = Cada número es mayor que el anterior. Así que, desde el bulbo, valen al menos { $lowest }. Como máximo, valen { $highest }.
lesson_sum_range = La suma de { $cells } no puede ser menor que { $least } ni mayor que { $most }.
lesson_sandwich = { $fewest ->
    [0] Con ese total, los dos están uno junto al otro.
    [one] { $are_listed ->
        [true] Entre ellos solo puede haber { $fillings }, lo que indica a qué distancia están.
       *[false] Ese total exige al menos una casilla entre ellos.
    }
   *[other] { $are_listed ->
        [true] Entre ellos solo puede haber { $fillings }, lo que indica a qué distancia están.
       *[false] Ese total exige al menos { SPELLED($fewest) } casillas entre ellos.
    }
}
lesson_try_each = { $count ->
    [one] Un número solo puede seguir en una casilla si algún número de la otra encaja con él.
   *[other] Un número solo puede seguir en una casilla si con él las demás pueden cumplir la regla.
}
lesson_always_used = Siempre hace falta el { $digit }, así que va en { $cells }.
lesson_claimed_by_rule = Todos entran en { $rule }, que por tanto debe contener ese { $digit }.
lesson_common_peer = { $target } debe ser distinta de { $cells }. Así que, sea cual sea el lugar correcto, { $target } no puede ser { $digit }.
lesson_differs_by = { $cell } (por { $rule })
lesson_leftovers_houses = { $count ->
    [one] { CAPITAL($lines) } contiene cada número una vez, igual que { $regions }.
   *[other] { CAPITAL($lines) } contienen cada número { SPELLED($count) } veces, igual que { $regions }.
}
lesson_leftovers = Quita las casillas que comparten. Lo que sobra debe coincidir: en { $innies } hay los mismos números que en { $outies }.
lesson_leftovers_lack = No puede haber ningún { $digits } en { $cells }, así que tampoco en el otro lado: { $removals }.
lesson_leftovers_hold = Hay un { $digit } en { $cells }, así que también hay uno en el otro lado, en { $holders }.
lesson_rule_covers = { CAPITAL($rule) } abarca { $cells }.
lesson_others_hold = { $count ->
    [one] La otra casilla tiene un { $digits }.
   *[other] Las otras casillas tienen { $digits }.
}
lesson_combinations = Con los candidatos que quedan, los números solo pueden ser { $combinations }.
lesson_many_combinations = Con los candidatos que quedan, { $count } combinaciones de números dan ese total.
lesson_combinations_must_fit = Una casilla solo puede llevar un número de una combinación si las demás pueden llevar el resto.
lesson_total_out_of_reach = Con algunos candidatos, las demás casillas no podrían completar el total.
lesson_sees_holders = Una casilla que deba ser distinta de todas esas se queda sin él: { $removals }.
lesson_houses_total = { $count ->
    [one] { CAPITAL($houses) } contiene cada número una vez, así que suma { $total }.
   *[other] { CAPITAL($houses) } suman { $each } cada una, es decir, { $total } en total.
}
lesson_innies = Las jaulas que quedan enteras dentro suman { $caged }, y solo dejan sin cubrir { $inside }.
lesson_outies = Las jaulas de ahí suman { $caged }, y solo sobresalen en { $outside }.
lesson_innies_and_outies = Unas jaulas que suman { $caged } lo cubren todo salvo { $inside }, y sobresalen en { $outside }.
lesson_equation = Así que { $equation }.
lesson_implied_sum_name = el total de { $houses } ({ $equation })
lesson_merged_sum_name = el total conjunto que dan { $rules }
lesson_no_way_left = no queda forma de cumplir con { $rule }
lesson_rule_removes = Por { $rule }, { $removals }.
lesson_rule_removes_with = Con { $causes }, y por { $rule }, { $removals }.
