algorithm_naive = Naïf
algorithm_naive_summary = Remplit toutes les cases vides, et seulement ensuite teste la grille entière
algorithm_naive_idea = Remplit toutes les cases vides, et seulement ensuite teste la grille entière. En cas d’échec, il passe à la suivante, comme un compteur kilométrique.

algorithm_backtracking = Retour arrière
algorithm_backtracking_summary = Met le plus petit chiffre qui convient dans la première case vide
algorithm_backtracking_idea = Met le plus petit chiffre qui convient dans la première case vide. Si aucun ne convient, il revient à sa dernière hypothèse et essaie le chiffre suivant.

algorithm_forward_checking = Anticipation
algorithm_forward_checking_summary = Tient à jour les candidats de chaque case vide au fil de ses hypothèses
algorithm_forward_checking_idea = Tient à jour les candidats de chaque case vide au fil de ses hypothèses. Il recule dès qu’une case, même lointaine, n’en a plus.

algorithm_mrv = Minimum de candidats
algorithm_mrv_summary = Fait ses hypothèses dans la case qui a le moins de candidats (MRV)
algorithm_mrv_idea = Connu sous le nom de MRV, il choisit la case qui a le moins de candidats. Une hypothèse y a le plus de chances d’être juste et, fausse, échoue le plus tôt.

algorithm_propagation = Propagation
algorithm_propagation_summary = Remplit chaque case à un seul candidat, et pose chaque chiffre qui n’a qu’une place dans une unité
algorithm_propagation_idea = Remplit chaque case à un seul candidat, et pose chaque chiffre qui n’a qu’une place dans une unité. Il ne fait d’hypothèse que s’il n’en reste plus.

algorithm_dancing_links = Liens dansants
algorithm_dancing_links_summary = L’algorithme X de Knuth satisfait une fois chaque besoin : un chiffre par case, une place par chiffre
algorithm_dancing_links_idea = Sa matrice a une ligne par chiffre de chaque case, et une colonne par besoin, comme « il faut un 4 dans le bloc 1 ». Il choisit des lignes qui couvrent une fois chaque colonne.

code_solve = résoudre() :
code_if_full = si grille pleine : fini
code_test = si grille pleine : tester
code_if_stuck = si case bloquée : retour
code_if_single = tant que singleton : poser
code_first_cell = prendre la 1re case vide
code_fewest = case la plus contrainte
code_each_digit = pour chaque chiffre :
code_each_candidate = pour chaque candidat :
code_if_blocked = si conflit : le sauter
code_place = le poser, et résoudre()
code_take_back = le retirer
code_if_covered = si tout est couvert : fini
code_shortest_column = colonne la plus courte
code_if_no_row = si aucune ligne : retour
code_if_one_row = si une : couvrir, continuer
code_each_row = pour chaque ligne :
code_cover = couvrir, et résoudre()
code_uncover = découvrir

algorithm_hopeless = Une vie ne suffirait pas à l’algorithme naïf
algorithm_slow = L’algorithme naïf mettra longtemps
algorithm_grids = { $cells ->
    [one] Avec { $cells } case vide, il y a { $power } grilles, soit environ { $about }.
   *[other] Avec { $cells } cases vides, il y a { $power } grilles, soit environ { $about }.
}
algorithm_time = { $unit ->
    [years] À dix millions par seconde, cela fait { $amount } ans.
    [days] À dix millions par seconde, cela fait { $amount } jours.
    [hours] À dix millions par seconde, cela fait { $amount } heures.
   *[minutes] À dix millions par seconde, cela fait { $amount } minutes.
}
algorithm_scientific = { $factor }{ "\u00A0" }×{ "\u00A0" }{ $power }

algorithm_knows_only_houses = les algorithmes classiques ne connaissent que les lignes, les colonnes et les autres groupes qui contiennent une fois chaque chiffre, et cette grille a d’autres règles ({ $kind })
