menu_kind = Type de grille
menu_kind_classic = Classique
menu_draw_cages = Dessiner les cages
menu_draw_regions = Peindre les régions
menu_draw_rules = Dessiner d’autres règles
menu_setter_tools = Outils d’auteur
menu_show_rules = Règles
menu_rules_of_notes = Changer les notes en règles
kind_classic = classique
kind_changed = Nouveau type de grille : { $kind }
kind_refused = Les règles restent les mêmes
kind_has_no_boxes = une grille { $size }×{ $size } n’a pas de blocs : elle ne peut être qu’irrégulière
kind_samurai_needs_nine = un samouraï est fait de grilles 9×9
kind_first_grid_kept = Il ne reste que la grille en haut à gauche. Annuler ramène les autres.
watch_cannot = Cette grille ne peut pas être observée

draw_done = Terminé
draw_cages_how = Glissez sur les cases d’une cage, et tapez son total
draw_cages_how_detail = Au clavier : Maj et les flèches, le total, puis Entrée pour la cage suivante. Pour changer un total, cliquez sur sa cage et tapez. Suppr retire une cage.
draw_all_caged = Chaque case a sa cage
draw_all_caged_detail = Cliquez sur Terminé. Pour changer un total, cliquez sur sa cage et tapez.
draw_totals_off = Un total est faux
draw_totals_off_detail = Cliquez sur sa cage et retapez-le, ou faites-le chercher.
draw_uncaged = { $count ->
    [0] Chaque case a sa cage
    [one] { $count } case sans cage
   *[other] { $count } cases sans cage
}
draw_totals_short = Totaux : { $sum } sur { $wanted }, manque { $gap }
draw_totals_right = Totaux : { $sum }, comme il faut
draw_totals_over = Totaux : { $sum } sur { $wanted }, { $gap } de trop
draw_regions_how = Glissez sur les cases de chaque région
draw_regions_how_detail = Quand l’une est pleine, le geste suivant en ouvre une autre. Ou tapez la région de chaque case, ligne par ligne. Suppr retire une case.
draw_unpainted = { $count ->
    [0] Chaque case a sa région
    [one] { $count } case sans région
   *[other] { $count } cases sans région
}
draw_region_count = { $count }/{ $wanted }
draw_region_spoken = { $count ->
    [one] Région { $number }, { $count } case sur { $wanted }
   *[other] Région { $number }, { $count } cases sur { $wanted }
}

draw_rules_how = Choisissez une règle à dessiner, ou cochez-en une pour toute la grille
draw_rules_how_detail = Pour en retirer une, cliquez sur l’une de ses cases et appuyez sur Suppr.
draw_rule_detail = Au clavier : Maj et les flèches, ou Espace sur chaque case. Entrée commence la suivante. Suppr retire celle du curseur.
draw_another_rule = Choisir une autre règle

rules_set_by = Créée par { $name }
rules_setters_name = Nom de l’auteur
rules_setters_words = Le texte de l’auteur
solve_by_file = C’est la solution du fichier

setter_counting = Décompte des solutions…
setter_count = { $count ->
    [0] Aucune solution
    [one] Une solution
   *[other] { $count } solutions
}
setter_count_at_least = { $count ->
    [0] Aucune solution trouvée à temps
    [one] Au moins une solution
   *[other] Au moins { $count } solutions
}
setter_no_solution = Annulez le dernier changement, ou faites chercher la cause.
setter_candidates = { $is_cut_short ->
    [true] Le temps a manqué : certains petits chiffres ne sont peut-être dans aucune solution.
   *[false] Chaque petit chiffre figure dans au moins une solution.
}
setter_seeking_spare = Recherche des données superflues…
setter_spare_clues = { $count ->
    [one] La donnée encadrée pourrait être retirée.
   *[other] N’importe laquelle des { $count } données encadrées pourrait être retirée.
}
setter_spare_rules = On pourrait retirer un seul de ces éléments, au choix : { $rules }.
setter_more_rules = { $count ->
    [one] { $count } autre
   *[other] { $count } autres
}
setter_nothing_spare = Aucune donnée ne peut être retirée.

found_uncaged = { $count ->
    [one] { $count } case n’a pas de cage.
   *[other] { $count } cases n’ont pas de cage.
}
card_opened_without_a_rule = Il manque peut-être une règle
card_regions_undrawn = Les régions ne sont pas finies
card_regions_undrawn_detail = D’ici là, seules les lignes, les colonnes et les cases peintes sont vérifiées.
card_typing_order = { $by_rows ->
    [true] La saisie suit les lignes de tout le plateau, et saute les trous.
   *[false] La saisie va grille par grille : en haut à gauche, en haut à droite, au milieu, puis les deux du bas.
}
offer_typing_order = { $by_rows ->
    [true] Taper ligne par ligne
   *[false] Taper grille par grille
}
card_candidates_decide = Ses candidats trancheraient
card_candidates_decide_detail = Les données seules ont plusieurs solutions. Si les petits chiffres font partie de la grille, elle n’en a qu’une.
sums_cage = { $count ->
    [one] { $total } en une case
   *[other] { $total } en { SPELLED($count) } cases
}
sums_more = …
sums_selected = Ces { $count } cases totalisent { $sum }
sums_selected_so_far = Ces { $count } cases font { $sum } jusqu’ici
sums_left_out = { $count ->
    [one] Cela compte les cages entières et les chiffres, et omet { $count } case vide.
   *[other] Cela compte les cages entières et les chiffres, et omet { $count } cases vides.
}

board_redrawn = modifiée par la correction
board_spare = pourrait être retirée
board_undrawn = pas encore dessinée
board_in_rule = dans { $rule }

sheet_drawing = Dessiner des règles
keys_cage = Dessiner une cage
keys_cage_how = Glisser, ou Maj et flèches ; puis taper son total
keys_next_cage = Case sans cage suivante
keys_next_cage_how = Entrée
keys_bare_cage = Cage sans total
keys_bare_cage_how = Sélectionner ses cases, puis 0
keys_region = Peindre une région
keys_region_how = Glisser, ou taper la région de chaque case
keys_rule = Dessiner une autre règle
keys_rule_how = Glisser, ou Maj et flèches, ou Espace sur chaque case ; puis taper le nombre éventuel
keys_next_rule = Commencer la suivante
keys_undraw = Retirer une règle, ou une case de sa région
keys_undraw_how = Suppr
