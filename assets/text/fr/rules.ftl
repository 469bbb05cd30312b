kind_samurai = samouraï
kind_overlapping = grilles imbriquées
kind_jigsaw = irrégulier
kind_killer = killer
kind_diagonal = diagonal
kind_windoku = windoku
kind_extra_regions = régions supplémentaires
kind_candidates = candidats imposés

kind_label = { CAPITAL($kind) }
kind_with_size = { $size }×{ $size } { $kind }
status_cages = { $count ->
    [one] { $count } cage
   *[other] { $count } cages
}

house_of_grid = { $house } de la grille { $number }
house_region = la région { $number }
overlapping_sentence = Chaque grille est un sudoku à part entière, et partage les cases où elle en chevauche une autre.
jigsaw_sentence = Chaque région à bordure épaisse contient une fois chaque chiffre.

cage_name = la cage en { $cell }
cage_name_with_total = la cage de total { $total } en { $cell }
cage_sentence = Les chiffres d’une cage en pointillé sont tous différents, et ont pour somme le total écrit dans son coin.
cage_empty = une cage n’a aucune case
cage_too_large = la cage en { $cell } a { $count } cases, et il n’y a que { $limit } chiffres différents
cage_impossible = { $count ->
    [one] la cage en { $cell } ne peut pas totaliser { $total }, car un seul chiffre fait de { $least } à { $most }
   *[other] la cage en { $cell } ne peut pas totaliser { $total }, car { SPELLED($count) } chiffres différents font de { $least } à { $most }
}
cage_wrong_sum = la cage en { $cell } totalise { $sum }, et non { $total }
cage_over = la cage en { $cell } n’est pas pleine, et totalise déjà { $sum } sur { $total }
cage_out_of_reach = { $count ->
    [one] il manque { $rest } à la cage en { $cell } pour faire { $total }, ce que sa dernière case ne peut pas donner
   *[other] il manque { $rest } à la cage en { $cell } pour faire { $total }, ce que ses { SPELLED($count) } cases vides ne peuvent pas donner
}

diagonal_falling = la diagonale descendante
diagonal_rising = la diagonale montante
diagonal_sentence = Chaque diagonale marquée contient une fois chaque chiffre.
windows_name = la règle des fenêtres
window_name = la fenêtre en { $cell }
windows_sentence = Chaque fenêtre grisée contient une fois chaque chiffre.
windows_do_not_fit = une grille { $size }×{ $size } n’a pas de fenêtres
extra_region_name = la région supplémentaire en { $cell }
extra_region_sentence = Aucun chiffre ne se répète dans une région grisée.
extra_region_size = une région supplémentaire demande de 2 à { $limit } cases, et celle-ci en a { $count }

candidates_name = le groupe des cases limitées à { $digits }
candidates_sentence = Chaque case contient l’un de ses candidats imposés.
candidates_broken = les candidats imposés permettent { $digits } en { $cell }, et non { $digit }

rules_bad_size = une grille a { $sizes } cases de côté, et non { $size }
rules_bad_grid_count = un plateau compte de 1 à { $limit } grilles, et non { $count }
rules_grid_too_far = la grille en { $corner } déborde du plus grand plateau, de { $limit }×{ $limit }
rules_grids_adrift = les grilles doivent commencer à la ligne 1 et à la colonne 1
rules_bad_boxes = des blocs de { $rows }×{ $columns } ne conviennent pas à ces grilles de { $size }×{ $size }
rules_bad_region_count = il faut { $wanted } régions à la grille, et non { $count }
rules_bad_region_cell = la case { $cell } est hors de la grille, ou dans deux régions
rules_region_size = { $count ->
    [one] la région { $number }, en { $first }, a { $count } case, et non { $wanted }
   *[other] la région { $number }, en { $first }, a { $count } cases, et non { $wanted }
}
rules_region_empty = la région { $number } n’a aucune case
rules_cell_off_board = la case { $cell } est hors de la grille
rules_cell_twice = la case { $cell } est citée deux fois dans une même règle
rules_bad_digits = les chiffres d’une règle doivent faire partie de ceux de la grille
rules_too_many = une grille peut avoir au plus { $limit } règles
rules_too_many_houses = une grille peut avoir au plus { $limit } régions supplémentaires, fenêtres et diagonales
read_boxes_and_regions = une grille a des blocs ou des régions, et celle-ci a les deux

totals_off = La somme des totaux est de { $sum }, au lieu de { $wanted }.

kind_mixed = règles mixtes
rules_digit_in = le { $digit } en { $cell }
rules_line_extent = de { $first } à { $last }
rules_place_on_line = { $rule }, case { $number } sur { $count }
rules_line_too_short = un tracé demande au moins deux cases
rules_line_too_long = un tracé peut avoir au plus { $limit } cases
rules_not_an_edge = cette règle se place entre deux cases voisines par un côté
rules_bad_number = cette règle prend un nombre de { $least } à { $most }, et non { $number }
rules_needs_one_grid = un nombre hors de la grille demande un plateau d’une seule grille
rules_not_at_the_edge = un nombre hors de la grille doit partir du bord, et { $cell } n’y est pas
rules_too_long = { $rule } a { $count } cases, et il n’y a que { $limit } chiffres différents
rules_wrong_sum = { $rule } totalise { $sum }, et non { $total }
rules_sum_too_high = { $rule } totalise au moins { $least }, soit plus que { $highest }
rules_sum_too_low = { $rule } totalise au plus { $most }, soit moins que { $lowest }
classic_sentence = Chaque ligne, colonne et bloc contient une fois chaque chiffre.
lines_sentence = Chaque ligne et chaque colonne contient une fois chaque chiffre.
tool_cell_advice = Cliquez sur chaque case, ou appuyez sur Espace quand vous y êtes.
tool_edge_advice = Glissez d’une case vers sa voisine.
tool_line_advice = Glissez le long du tracé.
extra_region_tool = Région en plus
extra_region_advice = Glissez sur ses cases.
