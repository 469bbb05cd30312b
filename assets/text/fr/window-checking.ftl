found_none_in_time = Aucune erreur trouvée
found_cell_right = { $cell } est juste
found_notes_fine = Les notes en { $cell } sont bonnes
found_cells_fine = Tout va bien dans ces cases
found_one_solution = Les données ont une seule solution.
found_no_answers = Pas encore de réponse à vérifier
found_no_mistake_but_doubts = Aucune erreur parmi les réponses lisibles
found_doubtful = { $count ->
    [one] { $count } case est peu lisible sur l’image, et ne sera jugée qu’une fois confirmée.
   *[other] { $count } cases sont peu lisibles sur l’image, et ne seront jugées qu’une fois confirmées.
}
found_crop = { $is_doubtful ->
    [true] { $cell } : { $digit } ?
   *[false] { $cell } : { $digit }
}
found_crop_of_empty = { $cell } : ?
found_right_so_far = Tout est juste jusqu’ici
found_right_so_far_detail = { $count ->
    [one] Aucune erreur, et encore { $count } case à remplir.
   *[other] Aucune erreur, et encore { $count } cases à remplir.
}
found_notes_kept = Partout où vous avez des notes, le bon chiffre y figure.
found_better_clues = Un petit changement des données conviendrait mieux à vos réponses.
found_repair_fits = Il suffit de { $repair } pour que toutes les réponses soient justes.
found_repair_helps = { $count ->
    [0] Il suffit de { $repair } pour n’avoir plus d’erreur.
    [one] Il suffit de { $repair } pour n’avoir qu’une erreur.
   *[other] Il suffit de { $repair } pour n’avoir que { $count } erreurs.
}
found_miscopy = Une donnée est peut-être mal recopiée
found_miscopy_in_variant = Un élément est peut-être mal recopié
found_unpainted = Les régions ne sont pas encore toutes peintes.
found_if_clues_right = { $count ->
    [one] Si les données sont justes, vous avez { $count } erreur.
   *[other] Si les données sont justes, vous avez { $count } erreurs.
}
found_only_notes = Aucune erreur, mais vérifiez vos notes
found_lost_notes = { $count ->
    [one] Les notes ont perdu le bon chiffre dans { $count } case.
   *[other] Les notes ont perdu le bon chiffre dans { $count } cases.
}
found_mistakes = { $count ->
    [one] { $count } erreur
   *[other] { $count } erreurs
}
found_also_lost_notes = { $count ->
    [one] De plus, les notes ont perdu le bon chiffre dans { $count } case.
   *[other] De plus, les notes ont perdu le bon chiffre dans { $count } cases.
}
found_only_selected = Seules les cases sélectionnées ont été vérifiées.
found_boxes = { $count ->
    [one] Cherchez dans le bloc encadré ({ $numbers }).
   *[other] Cherchez dans les blocs encadrés ({ $numbers }).
}
found_notes_unjudged = Vos notes ne sont pas jugées, car elles ne listent pas les candidats de la plupart des cases.
found_notes_framed = Ces notes ont un cadre en pointillé.
found_circled = { $count ->
    [one] Elle est entourée.
   *[other] Elles sont entourées.
}
found_framed_and_circled = Ces notes ont un cadre en pointillé. Les erreurs sont entourées.
found_slanted = { $count ->
    [one] Le bon chiffre est en italique.
   *[other] Les bons chiffres sont en italique.
}

found_compare_first = Comparez d’abord { $cell } avec le papier.
found_repairs_advice = Survolez une correction pour la voir, et cliquez pour l’appliquer.
found_invalid = Ce sudoku n’est pas valide
found_several_miscopies = Plusieurs données sont peut-être mal recopiées.
found_no_repair = Aucune correction trouvée ne suffit à elle seule.
found_contradiction_in_variant = Comparez les règles avec l’original, en commençant par les cases surlignées, s’il y en a.
found_contradiction = { $count ->
    [one] La donnée surlignée ne peut pas être juste : comparez-la avec l’original.
   *[other] Les { $count } données surlignées ne peuvent pas être toutes justes : comparez-les avec l’original.
}
found_clues_conflict = Les données sont en conflit
found_no_solution = Aucune solution
found_differing = { $count ->
    [one] Les solutions diffèrent dans { $count } case surlignée.
   *[other] Les solutions diffèrent dans les { $count } cases surlignées.
}
found_solution_of_all = Solution { $number } sur { $count }
found_solution_of_some = Solution { $number } des { $count } premières
found_missing_or_miscopied = Une donnée est peut-être absente ou mal recopiée.
found_one_of_them = Vos réponses forment l’une d’elles.
found_answers_fit = Vos réponses sont justes jusqu’ici.

found_dispute = Le chiffre que vous avez tapé en { $cell } contredit la donnée.
found_disputes = { $count ->
    [one] { $count } chiffre que vous avez tapé contredit une donnée.
   *[other] { $count } chiffres que vous avez tapés contredisent des données.
}
found_blank = Rien à vérifier
found_blank_detail = Recopiez d’abord une grille, ou ouvrez-en une.
found_nothing_selected = Rien à vérifier ici
found_nothing_selected_detail = Sélectionnez des cases qui contiennent des réponses ou des notes.
found_nothing_to_reveal = Rien à révéler ici
found_nothing_to_reveal_detail = Sélectionnez des cases qui ne sont pas des données.
found_worked_through = Il ne reste aucune case marquée
found_outdated = Vos changements ne sont pas encore vérifiés.
found_stopped = Vérification arrêtée
found_stopped_detail = Elle n’avait pas encore abouti.

mend_repaired_and_solved = Grille corrigée et résolue
mend_repaired = Grille corrigée
mend_now_unique = Les données ont maintenant une seule solution.
mend_chosen = Vous avez choisi de { $repair }.
mend_revealed = { $count ->
    [one] { $count } chiffre révélé
   *[other] { $count } chiffres révélés
}
mend_revealed_in_doubt = Mais une donnée est peut-être mal recopiée : un petit changement conviendrait mieux à vos réponses.
mend_revealed_of_several = Les données ont plusieurs solutions, et les autres peuvent différer ici.
mend_removed = { $count ->
    [one] { $count } erreur retirée
   *[other] { $count } erreurs retirées
}
mend_notes_still_lost = Le bon chiffre manque encore dans certaines notes.
mend_rewound_to_start = L’erreur était votre première réponse.
mend_rewound_detail = { $count ->
    [one] Il reste { $count } réponse juste.
   *[other] Il reste { $count } réponses justes.
}
mend_no_order = L’ordre de ces réponses est inconnu
mend_no_order_detail = Une image ne dit pas quelle réponse est venue en premier, et la plupart des fichiers non plus. Vous pouvez retirer seulement les erreurs.
mend_rewound = Retour avant la première erreur
mend_refilled = { $count ->
    [one] Notes refaites dans { $count } case
   *[other] Notes refaites dans { $count } cases
}
mend_refilled_detail = Tous les candidats y sont de nouveau notés.
found_progress = Vérification…

solve_progress_detail = { $count ->
    [one] { $count } hypothèse jusqu’ici.
   *[other] { $count } hypothèses jusqu’ici.
}
solve_progress = Résolution…
solve_doubt = Résolue, mais une donnée est peut-être mal recopiée
solve_several = Plusieurs solutions
solve_no_clues = Il n’y a aucune donnée : c’est donc une grille parmi tant d’autres. Si vous avez tapé les données comme réponses, sélectionnez-les et utilisez Édition → Changer en données.
solve_several_detail = En voici une. Il manque peut-être une donnée.
solve_solved = Grille résolue
solve_unique = Cette grille a une seule solution.
solve_right_so_far = Vos réponses sont justes jusqu’ici.
solve_corrected = { $count ->
    [one] { $count } réponse corrigée et barrée.
   *[other] { $count } réponses corrigées et barrées.
}
solve_stopped = Résolution arrêtée
solve_stopped_detail = Elle n’avait pas encore abouti, et n’a rien mis dans la grille.
