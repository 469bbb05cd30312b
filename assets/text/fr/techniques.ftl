technique_heading = { CAPITAL($technique) }

technique_full_house = dernière case
technique_full_house_idea = Une ligne, une colonne ou un bloc n’a plus qu’une case vide.
technique_hidden_single = singleton caché
technique_hidden_single_idea = Un chiffre ne peut aller que dans une case d’une ligne, d’une colonne ou d’un bloc.
technique_naked_single = singleton nu
technique_naked_single_idea = Dans une case, tous les chiffres sont éliminés sauf un.

technique_pointing = candidats pointants
technique_pointing_idea = Dans un bloc, toutes les places d’un chiffre sont sur une même ligne ou une même colonne.
technique_claiming = réduction ligne-bloc
technique_claiming_idea = Dans une ligne ou une colonne, toutes les places d’un chiffre sont dans un même bloc.

technique_naked_pair = paire nue
technique_naked_pair_idea = Deux cases d’une ligne, d’une colonne ou d’un bloc n’ont que deux chiffres à elles deux.
technique_naked_triple = triplet nu
technique_naked_triple_idea = Trois cases d’une ligne, d’une colonne ou d’un bloc n’ont que trois chiffres à elles trois.
technique_naked_quad = quadruplet nu
technique_naked_quad_idea = Quatre cases d’une ligne, d’une colonne ou d’un bloc n’ont que quatre chiffres à elles quatre.
technique_hidden_pair = paire cachée
technique_hidden_pair_idea = Deux chiffres ne peuvent aller que dans les deux mêmes cases d’une ligne, d’une colonne ou d’un bloc.
technique_hidden_triple = triplet caché
technique_hidden_triple_idea = Trois chiffres ne peuvent aller que dans les trois mêmes cases d’une ligne, d’une colonne ou d’un bloc.
technique_hidden_quad = quadruplet caché
technique_hidden_quad_idea = Quatre chiffres ne peuvent aller que dans les quatre mêmes cases d’une ligne, d’une colonne ou d’un bloc.

technique_finned_fish_idea = Dans quelques lignes, un chiffre ne peut aller que dans autant de colonnes, ou l’inverse, à part une « nageoire » : une ou deux places de plus dans un même bloc.
technique_x_wing = X-wing
technique_x_wing_idea = Dans deux lignes, un chiffre ne peut aller que dans les deux mêmes colonnes, ou l’inverse.
technique_finned_x_wing = X-wing à nageoire
technique_sashimi_x_wing = X-wing sashimi
technique_swordfish = swordfish
technique_swordfish_idea = Dans trois lignes, un chiffre ne peut aller que dans les trois mêmes colonnes, ou l’inverse.
technique_finned_swordfish = swordfish à nageoire
technique_sashimi_swordfish = swordfish sashimi
technique_jellyfish = jellyfish
technique_jellyfish_idea = Dans quatre lignes, un chiffre ne peut aller que dans les quatre mêmes colonnes, ou l’inverse.
technique_finned_jellyfish = jellyfish à nageoire
technique_sashimi_jellyfish = jellyfish sashimi

technique_skyscraper = gratte-ciel
technique_skyscraper_idea = Deux lignes, ou deux colonnes, n’ont chacune que deux places pour un chiffre, et deux de ces places sont alignées.
technique_two_string_kite = cerf-volant
technique_two_string_kite_idea = Une ligne et une colonne n’ont chacune que deux places pour un chiffre, et deux de ces places partagent un bloc.
technique_turbot_fish = turbot fish
technique_turbot_fish_idea = Un chiffre a deux paires de places, et une place de l’une exclut une place de l’autre.
technique_empty_rectangle = rectangle vide
technique_empty_rectangle_idea = Dans un bloc, toutes les places d’un chiffre sont sur une ligne et une colonne, en croix.

technique_xy_wing = XY-wing
technique_xy_wing_idea = Il reste deux chiffres à une case, et l’un comme l’autre force un même chiffre dans une autre case.
technique_xyz_wing = XYZ-wing
technique_xyz_wing_idea = Il reste trois chiffres à une case, et deux d’entre eux forcent le troisième dans une case proche.
technique_w_wing = W-wing
technique_w_wing_idea = Il reste les deux mêmes chiffres à deux cases, et elles ne peuvent pas prendre toutes deux le premier.

technique_unique_rectangle_idea = Quatre cases ne doivent pas finir avec seulement deux chiffres permutables, car la grille n’a qu’une solution.
technique_unique_rectangle_1 = rectangle unique, type 1
technique_unique_rectangle_2 = rectangle unique, type 2
technique_unique_rectangle_3 = rectangle unique, type 3
technique_unique_rectangle_4 = rectangle unique, type 4
technique_unique_rectangle_5 = rectangle unique, type 5
technique_unique_rectangle_6 = rectangle unique, type 6
technique_hidden_rectangle = rectangle caché

technique_bug_plus_one = BUG+1
technique_bug_plus_one_idea = Il reste deux chiffres à toutes les cases vides, sauf une. Elle seule empêche une deuxième solution.

technique_simple_colouring_idea = Les paires de places d’un chiffre s’enchaînent, et répartissent leurs cases en deux groupes.
technique_colour_trap = coloriage (piège)
technique_colour_wrap = coloriage (contradiction)
technique_remote_pair = paire distante
technique_remote_pair_idea = Des cases réduites aux deux mêmes chiffres forment une chaîne, où ces chiffres alternent.

technique_x_chain = chaîne X
technique_x_chain_idea = Les paires de places d’un chiffre forment une chaîne, dont l’un des deux bouts contient forcément ce chiffre.
technique_xy_chain = chaîne XY
technique_xy_chain_idea = Des cases réduites à deux chiffres forment une chaîne, dont l’un des deux bouts contient forcément un certain chiffre.
technique_alternating_inference_chain = chaîne d’inférences alternées
technique_alternating_inference_chain_idea = Des alternatives forment une chaîne, où chacune décide de la suivante. L’un de ses deux bouts est forcément vrai.

technique_continuous_loop = boucle continue
technique_continuous_loop_idea = Une chaîne d’alternatives revient à son point de départ. Chacune de ses jonctions élimine alors des candidats.
technique_grouped_chain = chaîne groupée
technique_grouped_chain_idea = Une chaîne d’alternatives, où quelques places alignées d’un chiffre comptent pour une seule.
technique_als_chain = chaîne à ensembles presque fermés
technique_als_chain_idea = Une chaîne d’alternatives qui passe par un groupe de cases ayant un seul chiffre en réserve. Si le groupe perd un chiffre, il utilise tous les autres.
technique_pattern_chain = chaîne à quasi-motifs
technique_pattern_chain_idea = Une chaîne d’alternatives qui passe par un motif ayant un candidat de trop : presque un X-wing, un swordfish ou un rectangle unique, ou bien deux groupes de cases rivaux.
technique_medusa = Méduse 3D
technique_medusa_idea = Des paires de places et des cases réduites à deux chiffres s’enchaînent, et répartissent leurs candidats en deux groupes. L’un est entièrement vrai, l’autre entièrement faux.

technique_sue_de_coq = Sue de Coq
technique_sue_de_coq_idea = Quelques cases d’un bloc et d’une ligne ou colonne qui le traverse ont juste autant de chiffres qu’il y a de cases.

technique_als_xz = ALS-XZ
technique_als_xz_idea = Un ensemble presque fermé (ALS) est un groupe de cases ayant un seul chiffre en réserve. Ici, deux groupes se disputent un chiffre.
technique_wxyz_wing = WXYZ-wing
technique_wxyz_wing_idea = Quatre cases ont quatre chiffres à elles quatre. L’une n’en a que deux, et dispute l’un d’eux aux trois autres.
technique_death_blossom = Death Blossom
technique_death_blossom_idea = Quel que soit le chiffre d’une case, un groupe de cases perd son seul chiffre de réserve. Chacun de ces groupes contient alors un même autre chiffre.
technique_als_xy_wing = ALS-XY-wing
technique_als_xy_wing_idea = Un ensemble presque fermé (ALS) est un groupe de cases ayant un seul chiffre en réserve. Ici, un groupe rivalise avec deux autres.

technique_forcing_net_on_one_digit = réseau forcé sur un chiffre
technique_forcing_net_on_one_digit_idea = Essayer un chiffre dans une case force ses autres places, jusqu’à ce qu’il n’ait plus où aller.
technique_forcing_chain = chaîne forcée
technique_forcing_chain_idea = Essayer un chiffre déclenche des chaînes d’alternatives, qui mènent à une impasse.
technique_forcing_net = réseau forcé
technique_forcing_net_idea = Essayer un chiffre en force d’autres, qui mènent ensemble à une impasse.
technique_nested_forcing_net = réseau forcé imbriqué
technique_nested_forcing_net_idea = Essayer un chiffre mène à une impasse, avec d’autres essais en chemin.

technique_guess = hypothèse
technique_guess_idea = Aucune technique ne permet d’avancer ici. Ce chiffre vient de la solution, sans preuve.

level_easy = facile
level_medium = moyen
level_hard = difficile
level_expert = expert
level_extreme = extrême
level_label = { CAPITAL($level) }
rating = { $level }, { $score } ({ $technique })
rating_label = { CAPITAL($level) }, { $score } ({ $technique })

technique_cage_combinations = combinaisons d’une cage
technique_cage_combinations_idea = Seuls quelques ensembles de chiffres différents donnent le total d’une cage.
technique_innies_and_outies = règle des 45
technique_innies_and_outies_idea = Chaque ligne, colonne et bloc a le même total, soit 45 dans une grille 9×9. Retirez leurs cages : les cases qui restent à l’intérieur (innies) ou qui dépassent (outies) ont elles aussi un total connu.
technique_cage_intersection = intersection de cage
technique_cage_intersection_idea = Une cage croise une ligne, une colonne ou un bloc. Un chiffre que l’un des deux doit contenir, et ne peut contenir qu’au croisement, appartient aussi à l’autre.
technique_law_of_leftovers = loi des restes
technique_law_of_leftovers_idea = Quelques lignes ou colonnes couvrent presque les mêmes cases qu’un même nombre de régions. Les cases qui restent de chaque côté contiennent les mêmes chiffres.
technique_common_peer = élimination par voisine commune
technique_common_peer_idea = Une case doit différer de toutes les places d’un chiffre dans une ligne, une colonne ou un bloc : elle ne peut donc pas contenir ce chiffre.

technique_thermo_range = bornes du thermomètre
technique_thermo_range_idea = Une case de thermomètre doit laisser de la place aux chiffres plus petits avant elle, et aux plus grands après elle.
technique_arrow_sum = somme de la flèche
technique_arrow_sum_idea = Le cercle ne peut valoir qu’un total que sa flèche peut faire, et la flèche ne peut faire que ce qui tient dans le cercle.
technique_kropki_pair = paire kropki
technique_kropki_pair_idea = Un chiffre ne peut être à côté d’un point que si son partenaire peut être de l’autre côté.
technique_xv_pair = paire XV
technique_xv_pair_idea = Seuls 1+4 et 2+3 font un V. Seuls 1+9, 2+8, 3+7 et 4+6 font un X.
technique_negative_constraint = contrainte négative
technique_negative_constraint_idea = Quand tous les points ou toutes les lettres sont indiqués, deux voisines qui n’en ont pas ne peuvent pas contenir des chiffres qui en exigeraient.
technique_non_consecutive = voisins non consécutifs
technique_non_consecutive_idea = Une case ne peut pas contenir un chiffre si chaque chiffre possible de sa voisine lui est égal, ou en diffère de 1.
technique_inequality = inégalité
technique_inequality_idea = La plus grande de deux cases doit dépasser le plus petit chiffre de l’autre, et la plus petite rester sous le plus grand chiffre de l’autre.
technique_whisper_gap = écart des murmures
technique_whisper_gap_idea = Sur un tracé de murmures, les chiffres voisins sont très écartés : grands et petits alternent donc. Un chiffre moyen a peu de partenaires, ou aucun.
technique_renban_run = suite renban
technique_renban_run_idea = Un tracé renban contient une suite de chiffres sans trou, et seules quelques suites conviennent à ses cases.
technique_palindrome_mirror = miroir du palindrome
technique_palindrome_mirror_idea = Deux cases à la même distance des deux bouts d’un palindrome sont égales : chacune perd donc ce que l’autre ne peut pas valoir.
technique_between_range = bornes de l’entre-deux
technique_between_range_idea = Il faut aux chiffres d’un entre-deux un cercle plus petit qu’eux tous, et un autre plus grand qu’eux tous.
technique_region_sum = sommes égales
technique_region_sum_idea = Chaque tronçon d’un tracé à sommes égales doit faire un total que tous les autres tronçons peuvent faire.
technique_quadruple = quadruple
technique_quadruple_idea = Les chiffres du cercle posé sur un coin occupent des cases autour de lui, et chacun doit y trouver une place.
technique_sandwich_sum = somme du sandwich
technique_sandwich_sum_idea = Le total d’un sandwich demande un certain nombre de cases, ce qui limite la distance entre le plus petit chiffre et le plus grand.
technique_sum_range = bornes d’une somme
technique_sum_range_idea = Prendre les autres cases d’une somme aussi grandes ou aussi petites que possible limite la dernière.
