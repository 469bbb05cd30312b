hint_key_of_digit = Les petits { $digit } montrent où ce chiffre n’est pas éliminé.
hint_key = Les petits chiffres sont ceux qui peuvent encore aller dans chaque case.
hint_cell_names = { $cell } veut dire ligne { $row }, colonne { $column }.
hint_box_names = Les blocs se comptent depuis le haut à gauche, dans le sens de la lecture.
hint_grid_names = Les grilles se comptent depuis le haut à gauche, dans le sens de la lecture.
hint_other_houses = Ce qui vaut pour un bloc vaut aussi pour une région, une diagonale ou une fenêtre.
hint_shapes = Ronds, carrés et losanges distinguent les parties du motif.
hint_notation = Un = relie deux choses dont l’une est vraie, et un - deux choses qui ne peuvent pas l’être ensemble. (5)r1c23 est un 5 en r1c2 ou r1c3, -> se lit « force », et <> « ne vaut pas ».
hint_arrows = Une flèche pleine mène à un chiffre qui est alors placé, et une flèche en pointillé à un chiffre alors exclu.
hint_solid_lines = De deux chiffres reliés par un trait plein, l’un est juste.
hint_dashed_lines = Deux chiffres reliés en pointillé ne peuvent pas être justes tous les deux.

hint_placed_plainly = Le { $digit } est à sa place
hint_lost_note = Le bon chiffre manque aux notes de { $cell }
hint_lost_note_detail = Aucune des notes de { $cell } n’est juste. Cette case pourrait encore valoir { $digits }.
hint_look_at_box = Regardez { $house }.
hint_where = Où regarder
hint_mistake_first = D’abord, il y a une erreur
hint_notes_first = D’abord, des notes sont fausses
hint_erased = Case { $cell } effacée
hint_refilled = Notes de { $cell } refaites
hint_applied_detail = { $technique } : cela { $outcome }. Les prochains indices en tiendront compte.
hint_applied = Indice appliqué

hint_not_your_board = C’est la grille de l’explication
hint_not_your_board_detail = Fermez l’explication pour reprendre votre grille.
hint_solution_shows = La solution est affichée
hint_solution_shows_detail = Cachez-la pour obtenir un indice.
hint_progress = Réflexion…
hint_stopped = Recherche arrêtée
hint_stopped_detail = Elle n’avait encore rien trouvé.

hint_skip_singles = Sans singletons
hint_from_the_clues = Depuis les données
hint_wrong_answers_left_off = Vos réponses fausses ne figurent pas dans la grille.
hint_only_singles = Que des singletons
hint_only_singles_detail = Toutes les étapes possibles à ce stade sont des singletons.

hint_path_end = Grille résolue
hint_path_end_detail = Chaque case a son chiffre.
hint_path_step = { $technique } : { $outcome }

hint_is_a_clue = { $cell } est une donnée
hint_is_a_clue_detail = Cliquez sur une case vide, ou qui contient une réponse.
hint_what_about = Et { $cell } ?
hint_what_about_detail = Choisissez un chiffre pour voir pourquoi il ne peut pas y aller, ou cliquez sur une autre case. Si c’est le bon, vous le saurez.
hint_is = { $cell } vaut { $digit }
hint_is_detail = Rien ne l’élimine : c’est le bon chiffre.
hint_can_be = { $cell } peut valoir { $digit }
hint_can_be_detail = Les données ont plusieurs solutions, et l’une d’elles met ce chiffre ici.
hint_cannot_be = { $cell } ne peut pas valoir { $digit }
hint_no_short_reason = Toutes les façons de remplir le reste échouent alors, mais il n’y a pas de raison courte.
hint_mistakes_left_off = Les autres réponses fausses ne figurent pas dans la grille.
hint_groundwork = { $count ->
    [one] C’est plus clair après { $count } étape que le bouton Indice peut donner ({ $technique }). La grille est dessinée telle qu’elle est alors.
   *[other] C’est plus clair après { $count } étapes que le bouton Indice peut donner (la plus difficile : { $technique }). La grille est dessinée telle qu’elle est alors.
}
lesson_why_not = pourquoi pas { $digit }

lesson_previous = Étape précédente
lesson_next = Étape suivante
lesson_step_number = { NUMBER($number, useGrouping: "false") } sur { NUMBER($count, useGrouping: "false") }

lesson_walk = { $count ->
    [one] Détailler en { $count } partie
   *[other] Détailler en { $count } parties
}
lesson_earlier = Partie précédente
lesson_later = Partie suivante
lesson_to_summary = Résumé

practice_status = Ceci est un exemple. Votre grille reste intacte.
practice_start = S’exercer
practice_again = Un autre
practice_give_up = Montrer
practice_none = Il n’y a rien pour s’exercer
practice_heading = Exercice : { $technique }
practice_task = { $places ->
    [true] Trouvez une case que cette technique remplit. Cliquez dessus, puis choisissez son chiffre.
   *[false] Trouvez un petit chiffre que cette technique élimine. Cliquez sur sa case, puis choisissez ce chiffre.
}
practice_try = essayer { $digit }
practice_right = Exact : { $technique }
practice_wrong = Ce n’est pas cela
practice_filled = { $cell } a déjà son chiffre.
practice_gone = Le { $digit } est déjà éliminé en { $cell }.
practice_wrong_detail = { $places ->
    [true] { $cell } ne vaut pas { $digit }.
   *[false] Rien n’élimine le { $digit } en { $cell } : c’est le bon chiffre.
}
practice_other_way = Vrai, mais pour une autre raison
practice_other_way_detail = { $places ->
    [true] { $cell } vaut bien { $digit }, mais la technique « { $technique } » ne le montre pas encore.
   *[false] { $cell } ne vaut pas { $digit }, mais la technique « { $technique } » ne le montre pas encore.
}
