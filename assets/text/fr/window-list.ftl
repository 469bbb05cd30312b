list_unreadable_entry = L’entrée { $number } est illisible
list_broken = Pas de solution unique
list_unrated = Trop dure à évaluer d’emblée
list_unreadable = { $number } · Illisible
list_untitled = Grille { $number }
list_titled = { $number } · { $title }
list_titled_in_figures = Grille { $number } · { $title }
list_solved = résolue
list_started = entamée

list_no_match = Aucune grille ne correspond.
list_filter_hint = { $count ->
    [one] Filtrer { $count } grille
   *[other] Filtrer { $count } grilles
}
list_filter = Filtre
list_as_filed = Fichier
list_easiest = Faciles
list_hardest = Difficiles
list_rating_percent = Évaluation… { $percent } %
list_searching_percent = Recherche… { $percent } %
list_rating = Évaluation…
list_searching = Recherche…
list_found = { $found } sur { $all }
list_close = Fermer la liste
list_show_filtered = Liste · filtrée
list_show_long = Liste · n° { $number }
list_show = Liste · { $number } sur { $count }

list_select = Choisir…
list_select_all = Tout
list_stop_selecting = Terminé
list_selected = { $count ->
    [one] { $count } choisie
   *[other] { $count } choisies
}
list_save_selected = Enregistrer le recueil…
