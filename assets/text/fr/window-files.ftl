file_not_copied = Copie impossible
file_copied = Copié : { $format }
file_copied_clues = Seules les données y figurent.
file_loss = Dans ce format, { $loss }.
file_copied_unsolved = Les chiffres du solveur sont omis.

file_pasted_text = le texte collé
file_pasted_picture = l’image collée
file_clipboard = Le presse-papiers
file_opening_detail = { $count ->
    [one] { $name } : { $count } grille jusqu’ici.
   *[other] { $name } : { $count } grilles jusqu’ici.
}
file_opening = Ouverture…
file_too_many = { $count ->
    [one] la fenêtre ouvre au plus { $count } grille. Les commandes n’ont pas de limite
   *[other] la fenêtre ouvre au plus { $count } grilles. Les commandes n’ont pas de limite
}

file_making = { $count ->
    [one] Création de { $count } grille…
   *[other] Création de { $count } grilles…
}
file_making_interrupted = Le travail a été interrompu.
file_not_made = Aucune grille n’a été créée
file_interrupted = le travail a été interrompu

file_stem_of_collection = grilles
file_stem_of_puzzle = grille
file_stem_of_booklet = Livret { $title }

file_choosing = Choisissez un fichier
file_choosing_detail = Le sélecteur de fichiers est ouvert, peut-être derrière cette fenêtre.
file_too_late = Rien n’a été ouvert ni enregistré
file_too_late_detail = Ce sélecteur était resté ouvert depuis une étape précédente. Choisissez de nouveau Ouvrir ou Enregistrer.
file_not_opened_detail = { $cause }.
    La grille n’a pas changé.
file_not_opened = Impossible d’ouvrir le fichier
file_no_puzzle_pasted = Le texte du presse-papiers ne contient aucune grille.
    La vôtre n’a pas changé.
file_not_pasted_detail = { CAPITAL($cause) }.
    La grille n’a pas changé.
file_not_pasted = Rien n’a été collé
file_busy = Pas encore
file_busy_detail = Un autre travail est en cours. Réessayez quand il sera fini.
file_cancelled = Annulé
file_cancelled_detail = Rien n’a été modifié.
file_partly_opened = { $count ->
    [one] { $count } grille ouverte
   *[other] { $count } grilles ouvertes
}, { $bad ->
    [one] { $bad } illisible
   *[other] { $bad } illisibles
}
file_first_unreadable = { $bad ->
    [one] { CAPITAL($cause) }.
   *[other] La première se trouve { $cause }.
}
file_passed_over = Un passage a été ignoré
file_passed_over_detail = { $count ->
    [one] { CAPITAL($cause) }.
   *[other] Il y a { $count } passages de ce genre. Le premier se trouve { $cause }.
}
file_saving = Enregistrement…
file_exporting = Exportation…
file_printing = Création du PDF…
file_saved_in_part = Les entrées illisibles sont omises.
file_saved = Enregistré
file_exported = Exporté
file_printed = Le PDF est prêt
file_printed_detail = Imprimez-le depuis le lecteur qui s’ouvre.
file_not_saved = Enregistrement impossible
file_not_saved_detail = { $name } : { $cause }.
    Aucun fichier n’a été modifié, et votre travail est toujours là.
file_not_exported = Exportation impossible
file_not_exported_detail = { $name } : { $cause }.
    Aucun fichier n’a été modifié.
file_not_printed = Impossible de créer le PDF
file_no_viewer = Le PDF est prêt, mais pas affiché
file_no_viewer_detail = Aucun lecteur de PDF n’a pu l’ouvrir. Il se trouve ici : { $path }

file_would_replace_import = la grille a été importée de ce fichier, et l’enregistrement en perdrait une partie
file_would_replace_open = c’est le fichier ouvert, et l’exportation en perdrait une partie

form_more = Taille, symétrie et graine…
form_export = Exporter
form_choose_file = Choisir un fichier…
form_print = Imprimer
form_make_pdf = Créer le PDF
form_this_puzzle = Cette grille
form_listed_puzzles = Toute la liste ({ $count })
form_puzzles = Grilles
form_draw_work = Montrer réponses, notes, couleurs et solution
form_write_work = Écrire réponses et solution avec les données
form_too_many = { CAPITAL($cause) }. Filtrez la liste pour la réduire.
form_none_listed = Le filtre de la liste ne laisse aucune grille.
form_no_answers = Ce format ne distingue pas les réponses des données.
form_no_notes = Ce format ne peut pas contenir de notes.

form_a4 = A4
form_letter = Lettre US
form_paper = Papier
form_per_page = Par page
form_solutions = Mettre les solutions à la fin
form_heading = Titre, en haut de chaque page
form_heading_hint = Aucun
form_destination = Destination
form_to_viewer = Lecteur, pour imprimer
form_to_file = Fichier
form_levels = Niveaux : un seul, ou plusieurs à mélanger
form_no_level = Choisissez au moins un niveau.

form_new_puzzle = Nouvelle grille
form_make_it = Créer
form_booklet = Livret de nouvelles grilles
form_bad_seed = Une graine est un nombre entier, comme 2024.
form_symmetry_name = { $name ->
    [half-turn] Demi-tour
    [quarter-turn] Quart de tour
    [left-right] Gauche-droite
    [top-bottom] Haut-bas
    [diagonal] Diagonale
    [anti-diagonal] Antidiagonale
   *[none] Aucune
}
form_level = Niveau
form_kind = Type
form_size = Taille
form_symmetry = Symétrie des données

file_not_recovered = Une partie du travail n’a pas pu être récupérée
file_damaged_copy = La copie endommagée est conservée ici : { $path }.
file_recovered = Votre travail est récupéré
file_recovered_detail = { $count ->
    [one] { $count } grille non enregistrée est maintenant dans Mes grilles.
   *[other] { $count } grilles non enregistrées sont maintenant dans Mes grilles.
}

file_settings_damaged = Impossible de lire les réglages
file_settings_damaged_detail = Ninefold a démarré avec ses réglages par défaut. Le fichier endommagé est conservé ici : { $path }.

question_open = Ouvrir
question_save = Enregistrer
question_export = Exporter
question_type_path = Aucun sélecteur de fichiers n’est disponible : tapez le chemin du fichier.
question_path = Chemin
question_save_detail = Sinon, les modifications de « { $name } » seront perdues.
question_save_first = Enregistrer d’abord votre travail ?
question_spoil = Montrer la solution ?
question_spoil_detail = Cela met fin à la partie. « Indice » ne donne que l’étape suivante, et « Vérifier » dit si tout est juste jusqu’ici.
question_which_reading = Choisissez la bonne grille
question_reading_spoken = { $label }. Données : { $clues }. Conflits : { $conflicts }.
question_keep_playing = Continuer
question_show_solution = Montrer la solution
question_do_not_save = Ne pas enregistrer
question_discard_detail = Ce que vous avez changé à la lecture de l’image sera perdu.
question_discard = Abandonner vos corrections ?
question_keep_reviewing = Continuer
question_discard_them = Abandonner
question_exists = « { $name } » existe déjà. Son contenu serait perdu.
question_other_puzzle = « { $name } » contient une autre grille que celle-ci. Son contenu serait perdu.
question_changed = « { $name } » a été modifié hors de cette fenêtre. Son contenu serait perdu.
question_replace_file = Remplacer le fichier ?
question_other_name = Changer de nom
question_replace = Remplacer
