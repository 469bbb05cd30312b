watch_refusal = Vous observez
watch_refusal_detail = Cette grille est celle de l’algorithme.
watch_practice = C’est une grille d’exercice
watch_grids = Il y a { $power } grilles à tester.
watch_practice_status = Grille d’exercice

watch_flat_out = À toute vitesse…
watch_running = En cours…
watch_running_detail = Mettez en pause pour voir une étape.
watch_ready = Prêt
watch_ready_detail = Cliquez sur Lecture, ou avancez étape par étape.
watch_try = Essayer { $digit } en { $cell }
watch_place = Poser { $digit } en { $cell }
watch_naked_single = Singleton nu : la case n’a pas d’autre candidat.
watch_hidden_single = Singleton caché : { $house } n’a pas d’autre place pour le { $digit }.
watch_deduce = { $cell } vaut forcément { $digit }
watch_solved = Grille résolue
watch_solution = Solution { $number }
watch_one_candidate = seulement { $digit }
watch_many_candidates = { $count } en tout
watch_try_blindly = Est-il dans cette ligne, cette colonne ou ce bloc ?
watch_first_cell = La première case vide. Candidats : { $candidates }.
watch_fewest_candidates = Aucune case n’a moins de candidats : { $candidates }.
watch_no_single = Plus de singleton. Minimum de candidats : { $candidates }.

watch_untested = Rien n’est testé avant que la grille soit pleine.
watch_unblocked = Rien ne le bloque : il reste pour l’instant.
watch_struck_off = Il est rayé des autres cases de sa ligne, de sa colonne et de son bloc.

watch_blocked = Le { $digit } ne va pas en { $cell }
watch_blocked_detail = { CAPITAL($house) } l’a déjà, en { $peer }.
watch_fails = La grille échoue au test
watch_conflict = { $first } et { $second } ont le même chiffre.
watch_dead_end = Impasse
watch_no_candidate = { $cell } n’a plus de candidat.
watch_no_place = { CAPITAL($house) } n’a plus de place pour le { $digit }.
watch_after_solution = C’était une solution. Il y en a peut-être d’autres.
watch_cell_exhausted = Plus rien à essayer en { $cell }.
watch_led_nowhere = Cela n’a mené à rien.
watch_take_back = Retirer { $digit } de { $cell }
watch_deductions_lost = { $count ->
    [one] { $count } déduction part avec lui.
   *[other] { $count } déductions partent avec lui.
}
watch_exhausted = Plus rien à essayer.
watch_over = La recherche est finie
watch_over_detail = { $count ->
    [one] Elle a trouvé { $count } solution en tout.
   *[other] Elle a trouvé { $count } solutions en tout.
}

watch_column_of_cell = la colonne de matrice « il faut un chiffre en { $cell } »
watch_column_of_house = la colonne de matrice « il faut un { $digit } dans { $house } »
watch_shortest_column = { CAPITAL($column) } est la plus courte, avec { $count } lignes. En voici une.
watch_one_row = { CAPITAL($column) } n’a plus que cette ligne, dont les colonnes sont donc couvertes.
watch_no_row = { CAPITAL($column) } n’a plus de ligne pour la couvrir.
watch_covered = Sa ligne couvre { SPELLED($count) } colonnes. Toutes leurs autres lignes sont détachées.
watch_uncovered = Ses colonnes sont découvertes, et leurs lignes rattachées.

watch_running_line = En cours : { $line }
watch_stack = Hypothèses
watch_stack_empty = aucune
watch_stack_entry = { $cell } = { $digit }
watch_stack_more = { $count } de plus
watch_stack_described = Pile des hypothèses : { $guesses }

watch_steps = Étapes
watch_guesses = Hypothèses
watch_deductions = Déductions
watch_rejections = Rejets
watch_backtracks = Retours
watch_solutions = Solutions

legend_guess = hypothèse
legend_deduction = déduction
legend_blocks = bloque
legend_taken_back = retiré
legend_tried = essayé
legend_rejected = rejeté

compare_time = Temps
compare_note = { $count ->
    [one] Chacun va jusqu’à sa première solution, en { $count } seconde au plus. L’échelle des barres est logarithmique : chaque cran vaut dix fois le précédent. Cliquez sur une ligne pour l’observer.
   *[other] Chacun va jusqu’à sa première solution, en { $count } secondes au plus. L’échelle des barres est logarithmique : chaque cran vaut dix fois le précédent. Cliquez sur une ligne pour l’observer.
}
compare_solved = résolu
compare_unsolvable = sans solution
compare_unfinished = inachevé
compare_running = en cours…
compare_waiting = en attente
compare_at_least = { $figure }+

watch_heat_map = Activité
watch_counter = { $name } : { $count }
watch_busy = intense
watch_depths = { $depth }, max. { $deepest }
watch_plot_described = Profondeur au fil du temps : { $figures }
watch_plot = Profondeur

watch_tab = Observer
watch_compare_tab = Comparer
watch_algorithm = Algorithme : { $name }
watch_pause = Pause
watch_replay = Revoir
watch_play = Lecture
watch_to_start = Revenir au début
watch_step_back = Reculer d’une étape
watch_step_forward = Avancer d’une étape
watch_to_end = Aller à la fin
watch_speed_slider = Vitesse
watch_speed_label = { CAPITAL($speed) }
