kind_anti_knight = anti-cavalier
anti_knight_tool = Anti-cavalier
anti_knight_name = la règle anti-cavalier
anti_knight_sentence = Deux cases à un saut de cavalier l’une de l’autre, comme aux échecs, ont des chiffres différents.
anti_knight_broken = un saut de cavalier sépare { $one } et { $other }

kind_anti_king = anti-roi
anti_king_tool = Anti-roi
anti_king_name = la règle anti-roi
anti_king_sentence = Deux cases qui se touchent, même par un coin, ont des chiffres différents.
anti_king_broken = un pas de roi sépare { $one } et { $other }

kind_non_consecutive = non consécutif
non_consecutive_tool = Non consécutif
non_consecutive_name = la règle des non-consécutifs
non_consecutive_sentence = Deux chiffres voisins par un côté ne diffèrent jamais de 1.
non_consecutive_broken = { $one } et { $other } sont voisins et consécutifs

kind_disjoint_groups = groupes disjoints
disjoint_groups_tool = Groupes disjoints
disjoint_groups_name = la règle des groupes disjoints
disjoint_group_name = le groupe disjoint de { $cell }
disjoint_groups_sentence = Les cases situées à la même place dans leur bloc ont des chiffres différents.
disjoint_groups_need_boxes = les groupes disjoints demandent une taille de grille qui ait des blocs

kind_parity = pair-impair
parity_tool = { $is_odd ->
    [true] Case impaire
   *[false] Case paire
}
parity_name = { $is_odd ->
    [true] le disque impair en { $cell }
   *[false] le carré pair en { $cell }
}
parity_sentence = { $is_odd ->
    [true] Un chiffre sur un disque gris est impair.
   *[false] Un chiffre sur un carré gris est pair.
}
parity_broken = { $is_odd ->
    [true] la case { $cell } doit être impaire, mais contient { $digit }
   *[false] la case { $cell } doit être paire, mais contient { $digit }
}

extreme_tool = { $is_maximum ->
    [true] Case maximum
   *[false] Case minimum
}
extreme_name = { $is_maximum ->
    [true] la case maximum { $cell }
   *[false] la case minimum { $cell }
}
extreme_sentence = { $is_maximum ->
    [true] Une case grisée dont les signes pointent vers l’extérieur est supérieure à chaque voisine qu’ils visent.
   *[false] Une case grisée dont les signes pointent vers l’intérieur est inférieure à chaque voisine d’où ils partent.
}
extreme_broken = { $is_maximum ->
    [true] { $greater } est un maximum, et doit être plus grand que { $smaller }
   *[false] { $smaller } est un minimum, et doit être plus petit que { $greater }
}

kind_greater_than = inégalités
greater_than_tool = Inégalité
greater_than_advice = Glissez de la case la plus grande vers sa voisine plus petite.
greater_than_name = le signe { $greater } > { $smaller }
greater_than_sentence = Un signe entre deux cases pointe vers le plus petit chiffre.
greater_than_broken = { $greater } doit être plus grand que { $smaller }

kind_kropki = kropki
dot = { $is_white ->
    [true] point blanc
   *[false] point noir
}
dot_tool = { $is_white ->
    [true] Point blanc
   *[false] Point noir
}
dot_advice = { $is_white ->
    [true] Glissez d’une case vers sa voisine. Pour une différence autre que 1, tapez-la ensuite.
   *[false] Glissez d’une case vers sa voisine. Pour un rapport autre que 2, tapez-le ensuite.
}
dot_name = le { $dot } entre { $cells }
dot_sentence = { $is_white ->
    [true] Deux chiffres séparés par un point blanc diffèrent de 1.
   *[false] De deux chiffres séparés par un point noir, l’un est le double de l’autre.
}
dot_with_number_sentence = { $is_white ->
    [true] Deux chiffres séparés par un point blanc marqué { $number } diffèrent de { $number }.
   *[false] De deux chiffres séparés par un point noir marqué { $number }, l’un vaut { $number } fois l’autre.
}
dot_broken = { $is_white ->
    [true] { $one } et { $other } sont séparés par un point blanc, mais ne diffèrent pas de { $number }
   *[false] { $one } et { $other } sont séparés par un point noir, mais aucun ne vaut { $number } fois l’autre
}
all_dots_tool = { $is_white ->
    [true] Tous les points blancs
   *[false] Tous les points noirs
}
all_dots_name = { $is_white ->
    [true] la règle « tous les points blancs sont indiqués »
   *[false] la règle « tous les points noirs sont indiqués »
}
all_dots_sentence = { $is_white ->
    [true] Deux voisins sans point entre eux ne diffèrent jamais de { $number }.
   *[false] De deux voisins sans point entre eux, aucun ne vaut { $number } fois l’autre.
}
all_dots_broken = { $is_white ->
    [true] { $one } et { $other } diffèrent de { $number }, sans point entre eux
   *[false] { $one } et { $other } sont dans un rapport de { $number }, sans point entre eux
}

kind_xv = XV
xv_tool = { $letter } (somme { $total })
xv_name = le { $letter } entre { $cells }
xv_sentence = Deux chiffres séparés par la lettre { $letter } totalisent { $total }.
xv_broken = { $one } et { $other } sont séparés par la lettre { $letter }, mais ne totalisent pas { $total }
all_xv_tool = Tous les { $letter }
all_xv_name = la règle « tous les { $letter } sont indiqués »
all_xv_sentence = Tous les { $letter } sont indiqués : deux voisins sans lettre entre eux ne totalisent jamais { $total }.
all_xv_broken = { $one } et { $other } totalisent { $total }, sans { $letter } entre eux

kind_thermo = thermo
thermo_tool = Thermomètre
thermo_advice = Glissez du réservoir jusqu’au bout. Pour une branche, repartez du même réservoir.
thermo_name = le thermomètre { $extent }
thermo_sentence = Les chiffres croissent le long d’un thermomètre, à partir de son réservoir.
thermo_broken = { $is_falling ->
    [true] { $rule } ne monte pas entre { $one } et { $other }
   *[false] { $rule } n’a pas assez de chiffres pour monter entre { $one } et { $other }
}
thermo_no_room = { $is_low ->
    [true] le { $digit } en { $cell } est trop petit pour être si loin sur { $rule }
   *[false] le { $digit } en { $cell } est trop grand pour laisser de quoi finir { $rule }
}

kind_arrow = flèches
arrow_tool = Flèche
arrow_advice = Glissez du cercle à la pointe. Pour réunir les premières cases en un ovale, tapez leur nombre.
arrow_name = la flèche de { $circle } à { $tip }
arrow_sentence = { $is_pill ->
    [true] Les chiffres d’une flèche partant d’un ovale ont pour somme le nombre de cet ovale, lu vers la droite ou vers le bas.
   *[false] Les chiffres d’une flèche ont pour somme le chiffre de son cercle.
}
arrow_incomplete = une flèche demande de 1 à { $limit } cases dans son cercle, et au moins une de plus

kind_whispers = murmures
whispers_tool = Murmures
whispers_advice = Glissez le long du tracé. Pour un autre écart, comme le 4 des murmures hollandais, tapez-le ensuite.
whispers_name = le tracé de murmures (écart { $gap }) { $extent }
whispers_sentence = { $is_dutch ->
    [true] Sur un tracé orange à losanges, chaque chiffre diffère du suivant d’au moins { $gap }.
   *[false] Sur un tracé vert à losanges, chaque chiffre diffère du suivant d’au moins { $gap }.
}
whispers_with_number_sentence = Sur un tracé vert marqué { $gap }, chaque chiffre diffère du suivant d’au moins { $gap }.
whispers_broken = { $one } et { $other } sont voisins sur un tracé de murmures, mais diffèrent de moins de { $gap }

kind_renban = renban
renban_tool = Renban
renban_name = le tracé renban { $extent }
renban_sentence = Un tracé violet à perles contient des chiffres consécutifs, une fois chacun et dans n’importe quel ordre.
renban_broken = { $rule } contient { $low } et { $high }, trop éloignés pour { SPELLED($count) } chiffres consécutifs

kind_palindrome = palindrome
palindrome_tool = Palindrome
palindrome_name = le palindrome { $extent }
palindrome_sentence = Un tracé gris uni se lit de la même façon dans les deux sens.
palindrome_broken = { $one } et { $other } se répondent sur un palindrome, et doivent être égaux

kind_between = entre-deux
between_tool = Entre-deux
between_advice = Glissez d’un cercle à l’autre.
between_name = l’entre-deux { $extent }
between_sentence = Les chiffres d’un tracé qui relie deux cercles sont plus grands que celui d’un cercle, et plus petits que celui de l’autre.
between_broken = sur { $rule }, les chiffres doivent être strictement compris entre { $one } et { $other }
between_no_room = sur { $rule }, les chiffres ne peuvent plus être tous compris entre ceux des cercles

kind_region_sum = sommes égales
region_sum_tool = Sommes égales
region_sum_name = le tracé à sommes égales { $extent }
region_sum_sentence = Les bordures épaisses coupent un tracé bleu à barreaux en tronçons, qui ont tous la même somme.
region_sum_broken = { $is_full ->
    [true] { $rule } totalise { $least } dans son tronçon en { $high }, et { $most } dans son tronçon en { $low }
   *[false] { $rule } totalise au moins { $least } dans son tronçon en { $high }, et au plus { $most } dans son tronçon en { $low }
}

kind_quadruple = quadruple
quadruple_tool = Quadruple
quadruple_advice = Glissez sur les quatre cases, et tapez jusqu’à quatre chiffres.
quadruple_name = le quadruple { $digits } en bas à droite de { $cell }
quadruple_sentence = Les chiffres d’un cercle posé sur un coin figurent dans les quatre cases qui l’entourent, chacun au moins autant de fois qu’il y est écrit.
quadruple_does_not_fit = un quadruple demande quatre cases, et un à quatre chiffres de la grille
quadruple_broken = { $count ->
    [0] il manque { $digits } dans { $rule }
    [one] { $rule } attend encore { $digits }, et n’a plus qu’une case
   *[other] { $rule } attend encore { $digits }, et n’a plus que { SPELLED($count) } cases
}

kind_sandwich = sandwich
sandwich_tool = Sandwich
sandwich_advice = Glissez vers l’intérieur depuis la place du nombre, le long de sa ligne ou de sa colonne, et tapez la somme.
sandwich_name = le sandwich de total { $total } dans { $house }
sandwich_sentence = Un nombre au bout d’une ligne ou d’une colonne est la somme des chiffres situés entre son 1 et son { $highest }.
sandwich_not_straight = un sandwich suit une ligne ou une colonne

kind_little_killer = petit killer
little_killer_tool = Petit killer
little_killer_advice = Glissez le long de la diagonale depuis la place du nombre, et tapez la somme.
little_killer_name = la diagonale de total { $total } qui part de { $start } en { $way }
little_killer_way = { $is_down ->
    [true] { $is_right ->
        [true] descendant vers la droite
       *[false] descendant vers la gauche
    }
   *[false] { $is_right ->
        [true] montant vers la droite
       *[false] montant vers la gauche
    }
}
little_killer_sentence = Un nombre fléché hors de la grille est la somme de la diagonale qu’il vise.
little_killer_not_diagonal = un petit killer suit une diagonale

sum_cage_tool = Cage à répétitions
sum_cage_advice = Glissez sur ses cases, et tapez leur somme.
sum_cage_name = la cage marquée ={ $total } en { $cell }
sum_cage_sentence = Les chiffres d’une cage dont le total porte un = ont pour somme ce total, et peuvent se répéter si aucune autre règle ne l’interdit.

hidden_rule_drawings = elle a des formes ou des couleurs que Ninefold ne sait pas lire
hidden_rule_other_solution = son fichier donne une solution qui n’est pas l’unique solution des règles lues
hidden_rule_no_single_solution = un texte l’accompagne, et les règles lues ne lui donnent pas une solution unique
hidden_rule = { $has_solution ->
    [true] cette grille a peut-être une règle qui n’est pas appliquée ici, car { $sign }. Les réponses sont jugées d’après la solution du fichier
   *[false] cette grille a peut-être une règle qui n’est pas appliquée ici, car { $sign }. Ce qui en est dit ne vaut que pour les règles lues
}
