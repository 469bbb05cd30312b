menu_clues = Données
menu_answers = Réponses
menu_notes = Notes
menu_erase = Effacer
menu_undo = Annuler
menu_redo = Rétablir
menu_solve = Résoudre
menu_hide_solution = Cacher la solution
menu_clear = Vider
menu_check = Vérifier
menu_hint = Indice
menu_fill_candidates = Noter tous les candidats
menu_remove_mistakes = Retirer les erreurs
menu_review = Contrôler l’image
menu_rewind = Revenir avant la première erreur
menu_copy = Copier
menu_save_as = Enregistrer sous…
menu_file = Fichier
menu_new_puzzle = Nouvelle grille…
menu_new_empty_board = Nouvelle grille vide
menu_open = Ouvrir…
menu_save = Enregistrer
menu_export = Exporter…
menu_print = Imprimer…
menu_print_new_puzzles = Imprimer de nouvelles grilles…
menu_quit = Quitter
menu_show_the_list = Afficher la liste
menu_daily = Grille du jour
menu_statistics = Statistiques
menu_replay = Revoir cette partie
menu_revert = Revenir à la version du fichier
menu_export_store = Tout exporter…
menu_import_store = Importer…
menu_empty_store = Vider Mes grilles…
menu_edit = Édition
menu_paste_a_puzzle = Coller une grille
menu_select_all = Tout sélectionner
menu_select_none = Désélectionner
menu_kind_of_entry = Type de saisie
menu_corner_notes = Notes de coin
menu_colour_notes = Colorer les notes
menu_copy_answers = Recopier des réponses
menu_move_on = Avancer après chaque réponse recopiée
menu_mistakes = Erreurs
menu_turn_into_clues = Changer en données
menu_turn_into_answers = Changer en réponses
menu_turn_into_notes = Changer en notes
menu_puzzle = Grille
menu_reveal_selected_cells = Révéler la sélection
menu_why_not = Pourquoi pas ce chiffre ?
menu_all_steps_here = Lister les étapes possibles
menu_explain_the_solution = Expliquer la solution
menu_techniques = Techniques et exercices
menu_beginner = Débutant : indices simples
menu_chain_notation = Notation des chaînes
menu_show_more = En voir plus
menu_check_selected_cells = Vérifier la sélection
menu_check_as_you_type = Vérifier à la saisie
menu_clear_all_notes = Effacer toutes les notes
menu_watch_an_algorithm = Observer un algorithme
menu_compare_algorithms = Comparer les algorithmes
menu_restart = Recommencer
menu_edit_title = Modifier le titre
menu_marks = Marques
menu_remove_a_note = Retirer une note…
menu_mark_tools = Notes de coin et couleurs
menu_colour = Couleur
menu_one_colour = { CAPITAL($colour) }
menu_clear_all_colours = Effacer toutes les couleurs
menu_shade_digit = Surligner les places d’un chiffre…
menu_shade_pairs = Surligner les cases à deux candidats
menu_set_checkpoint = Poser un point de reprise
menu_return_to_checkpoint = Revenir au point de reprise
menu_drop_checkpoint = Tout garder depuis ce point
menu_learn = Apprendre
menu_view = Affichage
menu_conflicts = Marquer les conflits
menu_details = Score, technique et graine
menu_digit_style = Chiffres des grandes grilles
menu_digits_usual = 1–9, puis A–G
menu_digits_numbers = 1–16
menu_digits_from_zero = 0–F
menu_digits_letters = A–P
menu_theme = Thème
menu_language = Langue (Language)
menu_system_language = Langue du système
menu_zoom = Zoom
menu_list_of_puzzles = Liste des grilles
menu_filter_the_list = Filtrer la liste
menu_next_puzzle = Grille suivante
menu_previous_puzzle = Grille précédente
menu_timer = Chrono
menu_pause_the_timer = Chrono en pause
menu_system_theme = Thème du système
menu_light_theme = Thème clair
menu_dark_theme = Thème sombre
menu_zoom_in = Agrandir
menu_zoom_out = Réduire
menu_actual_size = Taille réelle
menu_help = Aide
menu_mouse_and_keys = Souris et clavier
menu_about_ninefold = À propos de Ninefold

menu_title_hint = Ajouter un titre
menu_title_field = Titre
menu_sizes = Grille vide de taille
menu_examples = Exemples
menu_copy_as = Copier comme
menu_recent = Fichiers récents
menu_wide_boxes = { $size }, blocs larges
menu_tall_boxes = { $size }, blocs hauts

key_name = { $key ->
    [Ctrl] Ctrl
    [Shift] Maj
    [Enter] Entrée
    [Delete] Suppr
    [PageUp] Page préc.
    [PageDown] Page suiv.
    [Plus] Plus
    [Minus] Moins
   *[other] { $key }
}
