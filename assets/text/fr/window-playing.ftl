example = { $name ->
    [gentle] En douceur (9×9)
    [tough] Coriace (9×9)
    [first-steps] Premiers pas (4×4)
    [coffee-break] Pause-café (6×6)
    [killer] Un premier killer
    [jigsaw] Drôles de formes (irrégulier)
    [diagonal] D’un coin à l’autre (diagonal)
    [windoku] Quatre fenêtres (windoku)
    [samurai] Cinq en un (samouraï)
    [mixed] Un peu de tout (règles mixtes)
   *[long-weekend] Long week-end (16×16)
}

watch_speed = { $count ->
    [one] { $count } étape par seconde
   *[other] { $count } étapes par seconde
}
watch_speed_flat_out = à toute vitesse

untitled = Sans titre
card_opened_as_classic = Ouverte en sudoku classique
card_opened_as_samurai = Ouvertes en un seul samouraï
card_lone_digits = Chiffres isolés lus comme données
card_lone_digits_detail = Dans une grille avec notes, donnée, réponse et note isolée se ressemblent. Pour en changer une, sélectionnez-la et utilisez Édition → Changer en réponses ou Changer en notes.

status_uncounted = trop dur à compter d’emblée
status_counting = décompte des solutions…
status_unique = une solution
status_several = plusieurs solutions
status_unsolvable = aucune solution
status_conflicting = aucune solution : données en conflit
status_short_rating = { CAPITAL($level) }, { $score }
status_blank = Aucune donnée
status_unrated = trop dure à évaluer d’emblée
status_clues = { $count ->
    [one] { $count } donnée
   *[other] { $count } données
}

card_holding_digit = Cliquez sur des cases pour y mettre { $digit }
card_holding_digit_detail = Recliquez sur le { $digit } du pavé pour arrêter.
card_holding_colour = Cliquez sur des cases pour les colorer
card_holding_colour_detail = Recliquez sur la couleur pour arrêter.
card_holding_eraser = Cliquez sur des cases pour les effacer
card_holding_eraser_detail = Recliquez sur Effacer pour arrêter.
card_solution_shown = Solution affichée
card_solution_shown_detail = Les chiffres en italique sont ceux du solveur.
card_blank = Recopiez une grille
card_blank_detail = Tapez ses données ligne par ligne, avec Espace pour une case vide. Ou cliquez sur une case, puis un chiffre.
card_clues_complete = Les données ont une seule solution
card_clues_complete_detail = Cliquez sur Résoudre, jouez ici, ou faites vérifier vos réponses.
card_copying = Copie des réponses du papier
card_copying_detail = Tapez des lignes entières, données comprises, avec Espace pour une case vide. Puis cliquez sur Vérifier.
card_making_corner_notes = Saisie des notes de coin
card_making_corner_notes_detail = Elles disent où un chiffre peut aller dans son bloc. Vérifier et Indice les ignorent.
card_colouring_notes = Coloration des notes
card_colouring_notes_detail = Un chiffre met la marque « { $colour } » derrière sa note, ou l’enlève.
card_entering_clues = Saisie des données
card_entering_clues_detail = Espace saute une case, Retour arrière recule. Cliquez ensuite sur Résoudre, ou sur Réponses pour jouer.
card_entering_answers = Saisie des réponses
card_entering_answers_detail = Cliquez sur une case, puis un chiffre. Notes : clic droit ou Espace.
card_making_notes = Saisie des notes
card_making_notes_detail = Un chiffre ajoute sa note, ou la retire. Glissez pour sélectionner plusieurs cases.
card_valid_detail = Chaque ligne, colonne et bloc contient une fois chaque chiffre.
card_valid = Un sudoku valide
card_finished = Vous avez réussi
card_all_answers_right = Toutes les réponses sont justes.
card_solver_gave = { $count ->
    [one] Le solveur a donné { $count } chiffre.
   *[other] Le solveur a donné { $count } chiffres.
}
card_result_time = Temps { $time }
card_result_hints = { $count ->
    [0] aucun indice
    [one] { $count } indice
   *[other] { $count } indices
}
card_result_mistakes = { $count ->
    [0] aucune erreur
    [one] { $count } erreur
   *[other] { $count } erreurs
}
card_result_since_opening = Indices et erreurs sont comptés depuis sa première ouverture ici.
card_paused = En pause
card_board_hidden = La grille est cachée
card_board_hidden_detail = Cliquez dessus, ou tapez un chiffre, pour la revoir.
card_conflicts = { $count ->
    [one] { $count } conflit
   *[other] { $count } conflits
}
card_conflict_detail = { CAPITAL($conflict) }.

card_remove_which = Quelle note ?
card_remove_which_detail = Tapez son chiffre, ou cliquez dessus sur le pavé. Elle quitte les cases sélectionnées.
card_shade_which = Quel chiffre ?
card_shade_which_detail = Tapez-le, ou cliquez dessus sur le pavé, pour surligner les cases où il peut aller.
card_shading_digit = Où le { $digit } peut aller
card_shading_pairs = Cases à deux candidats
card_shaded = { $count ->
    [0] Il n’y a aucune case de ce genre.
    [one] { $count } case est surlignée.
   *[other] { $count } cases sont surlignées.
}
card_checkpoint = { $number ->
    [1] Essai depuis un point de reprise
   *[other] Essai depuis le point de reprise { $number }
}
card_checkpoint_detail = { $count ->
    [0] Vos prochaines saisies seront marquées de petits points.
    [one] { $count } case a reçu une saisie depuis. De petits points la marquent.
   *[other] { $count } cases ont reçu une saisie depuis. De petits points les marquent.
}
card_checkpoint_returned = Retour au point de reprise
card_checkpoint_dropped = Tout est gardé, sans le point de reprise

card_notes_cleared = Notes effacées
card_colours_cleared = Couleurs effacées
card_restarted = Grille recommencée
card_restarted_detail = Il ne reste que les données.
card_cleared = Grille vidée
card_cleared_detail = Tapez les données de la grille suivante.

card_dispute_facts = Vous avez tapé { $typed } en { $cell }, où la donnée est { $clue }.
card_dispute = Un chiffre contredit une donnée
card_dispute_advice = Lequel est sur le papier ?
card_disputes = { $count ->
    [one] { $count } chiffre contredit une donnée
   *[other] { $count } chiffres contredisent des données
}
card_disputes_advice = Si vous avez perdu le fil, retapez à partir de cette ligne.

card_nothing_to_turn = Rien à changer
card_nothing_to_turn_detail = Sélectionnez les cases saisies sous le mauvais type, puis réessayez.
card_turned_into_clues = { $count ->
    [one] { $count } case changée en donnée
   *[other] { $count } cases changées en données
}
card_turned_into_answers = { $count ->
    [one] { $count } case changée en réponse
   *[other] { $count } cases changées en réponses
}
card_turned_into_notes = { $count ->
    [one] { $count } case changée en note
   *[other] { $count } cases changées en notes
}

card_cell_is_full = Cette case a un chiffre
card_cell_is_full_detail = Effacez-le pour y mettre des notes.
card_no_such_note = Ce chiffre n’est pas noté ici
card_no_such_note_detail = Mettez d’abord la note, puis colorez-la.
card_cell_is_clue = C’est une donnée
card_cell_is_clue_detail = Pour la corriger, passez à Données. Vos réponses seront conservées.
card_no_such_digit = Il n’y a pas de { $digit } ici
card_no_such_digit_detail = Cette grille { $size } prend les chiffres de { $lowest } à { $highest }.
card_last_cell = C’était la dernière case
card_last_cell_detail = S’il en reste sur le papier, il y a eu une frappe de trop. Cliquez sur une case pour repartir de là.

card_folder_unwritable = Ninefold ne peut pas écrire dans son dossier : { $cause }.
card_no_settings = Les réglages ne sont pas conservés

card_cut_short = La recherche a été écourtée : ce résultat est peut-être incomplet.
card_cause = { CAPITAL($cause) }.

button_cancel = Annuler
offer_copy_board = Copier avec réponses
offer_dismiss = Ignorer
offer_edit_clues = Passer à Données
offer_go_to = Aller en { $cell }
offer_example = Un exemple
offer_open = Ouvrir photo ou fichier…
offer_play = Jouer
offer_stop_copying = Finir la copie
offer_another = Autre grille (niveau { $level })
offer_shade = Surligner { $digit }
offer_drop_checkpoint = Tout garder
offer_type_path = Taper un chemin
offer_change_clue = Mettre { $digit }
offer_keep_clues = J’ai mal tapé
offer_first_repair = Corriger
offer_check_again = Revérifier
button_close = Fermer
offer_diagnose = En savoir plus
offer_refill_notes = Refaire ces notes
offer_show_count = Voir combien
offer_show_boxes = Voir les blocs
offer_show_cells = Voir les cases
offer_show_digits = Voir les chiffres
offer_hide_digits = Cacher les chiffres
offer_show_solutions = Voir les solutions
offer_no_repair_fits = Aucune ne va
offer_show_corrections = Voir quoi corriger
offer_show_repairs = Comparer les données
offer_trust_clues = Les données sont justes
offer_first_solution = Les parcourir
offer_previous_solution = Précédente
offer_next_solution = Suivante
offer_hint_technique = Que chercher
offer_hint_cell = Voir la case
offer_hint_reasoning = Voir le raisonnement
offer_show_why = Voir pourquoi
offer_hint_apply = Appliquer
offer_hint_erase = L’effacer
offer_hint_refill = Refaire les notes
offer_hint_next = Indice suivant
offer_next_mistake = Erreur suivante
offer_practise = Une grille à sa portée
offer_own_puzzle = Revenir à ma grille
offer_search_on = Solution suivante
offer_stop_watching = Cesser d’observer

dialog_open = Ouvrir une grille
dialog_save = Enregistrer la grille
dialog_export = Exporter
dialog_own_files = Grilles Ninefold
