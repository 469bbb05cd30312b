level_beginner = Principiante

generate_refusal = { CAPITAL($remark) }.
generate_out_of_reach = un { $size } nunca es de nivel { $level }: el tablero es demasiado pequeño. Elige el nivel fácil o un tamaño mayor
generate_bad_size = los sudokus de tipo { $kind } se crean de { $sizes }, no de { $size }
generate_too_hard = la técnica «{ $technique }» supera ese nivel. Elige el nivel { $least } o uno más alto
generate_needs_variant = la técnica «{ $technique }» necesita otro tipo de sudoku. Elige el tipo { $kind }
generate_needs_classic = la técnica «{ $technique }» solo se usa en sudokus clásicos
generate_rule_not_made = la técnica «{ $technique }» necesita una regla que Ninefold admite, pero con la que no crea sudokus
generate_too_rare = la técnica «{ $technique }» es demasiado rara para crear sudokus con ella: casi siempre basta un paso más fácil
generate_technique_not_found = no salió ningún { $size } de nivel { $level } que necesite «{ $technique }». Elige otro nivel, tamaño o técnica
generate_none_found = no salió ningún { $size } de nivel { $level } con la simetría «{ $symmetry }». Elige otra simetría o un tamaño mayor
