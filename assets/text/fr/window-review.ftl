review_read_first = Faites d’abord lire la grille, ou appuyez sur Échap.
review_accept_first = Acceptez d’abord ce qui a été lu, ou appuyez sur Échap pour y revenir plus tard.
review_refusal = Une image est en cours de contrôle
review_drag_dots = Glissez les quatre points sur les coins de la grille, puis cliquez sur Lire la grille.
review_progress = Lecture de l’image…
review_no_grid = Aucune grille de sudoku trouvée
review_blank_grid = La grille est vide
review_illegible = Aucun chiffre de sudoku n’a pu être lu
review_other_rule = La grille a une règle que Ninefold ne sait pas lire
review_no_grid_detail = Si l’image montre une grille, glissez les quatre points sur ses coins. Puis cliquez sur Lire la grille.
review_no_square = Les points ne forment pas un carré
review_no_digits = Aucun chiffre trouvé ici
review_move_corners = Déplacez les coins
review_or_other_grid = Ou cliquez sur une autre grille encadrée.
review_settled = { $cell } est tranchée par les règles ({ $number } sur { $count })
review_doubtful = { $cell } est douteuse ({ $number } sur { $count })
review_keys = Tapez le chiffre, ou appuyez sur Tab.
review_cage_keys = Tapez le total, ou sélectionnez d’abord les cases de la cage. Puis appuyez sur Entrée.
review_region_keys = Choisissez une région ci-dessous, et cliquez sur ses cases. Puis appuyez sur Entrée.
review_was_read = Elle a été lue comme { $reading }.
review_confidence = Lecture sûre à { $percent } %.
review_is_empty = { $cell } est vide
review_is_clue = { $cell } est la donnée { $digit }
review_is_answer = { $cell } est la réponse { $digit }
review_given_read = Lecture : { $given }
review_both_read = { $answers ->
    [one] Lecture : { $given } et { $answers } réponse
   *[other] Lecture : { $given } et { $answers } réponses
}
review_kind = Type : { $kind }.
review_copied = Tous les chiffres sont manuscrits : ils comptent comme données.
review_may_have_a_rule = Cette grille a peut-être une autre règle
review_may_be_misread = { $count ->
    [one] { $count } case peut-être mal lue
   *[other] { $count } cases peut-être mal lues
}
review_other_grids = Pour une autre grille de l’image, cliquez sur Coins.
review_broken = Les données n’ont pas de solution unique : comparez-les avec l’image.
review_no_doubt = Aucune case n’est douteuse.
review_still_marked = { $count ->
    [one] Encore { $count } case marquée.
   *[other] Encore { $count } cases marquées.
}

review_read = Lire la grille
review_back = Retour
review_whole_picture = Toute l’image
review_corner = Coin { $number }

review_switch = Inverser donnée et réponse
review_corners = Coins
review_next_mark = Suivante
review_empty_marks = Vider douteuses
review_cages = Cages
review_regions = Régions
review_confirm = C’est juste
offer_switch_all = Ce sont des réponses (S)
review_discard = Rejeter
review_accept_and_check = Accepter et vérifier
review_accept = Accepter
review_straight_picture = L’image redressée
