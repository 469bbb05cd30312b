read_input_failed = { $name } : { $cause }
read_input_malformed = { $name }, { $error }
read_input_empty = { $name } : aucune grille ne s’y trouve
read_error = ligne { NUMBER($line, useGrouping: "false") }, colonne { NUMBER($column, useGrouping: "false") } : { $cause }

read_archive = c’est une archive ou un document bureautique. Décompressez ce fichier, enregistrez-le en .xlsx ou en CSV, ou copiez-en la grille
read_compressed = le fichier est compressé. Décompressez-le d’abord
read_utf32 = le texte est en UTF-32. Enregistrez-le en UTF-8
read_not_text = ce n’est pas un fichier texte
read_zip_damaged = ce fichier est endommagé : { $detail }

read_all_entries_bad = plus de { NUMBER($count) } entrées sont incorrectes avant la moindre entrée correcte
read_too_much_prose = { NUMBER($mebibytes) } Mio de texte ne contiennent aucune grille
read_line_too_long = cette ligne dépasse { $mebibytes } Mio
read_value_too_long = c’est trop long : une grille peut occuper { $puzzle_mebibytes } Mio, et un objet ou une déclaration qui en contient une liste, { $list_mebibytes } Mio. Une simple liste n’a pas de limite
read_too_deep = les crochets sont imbriqués sur plus de { $levels } niveaux
read_zip_too_large = c’est trop volumineux : un fichier zippé peut faire { $mebibytes } Mio une fois décompressé, et ses feuilles peuvent avoir { NUMBER($cells) } cellules
read_link_too_large = ce lien est trop volumineux : il peut contenir { $kibibytes } Kio, et { $mebibytes } Mio une fois décompressé

read_caveat_lone_digits = parmi les notes, chaque chiffre isolé a été lu comme une donnée
read_caveat_variant = la grille est présentée comme une variante ({ $variant }), mais cette règle n’y est pas décrite. Elle a été ouverte sans cette règle

read_caveat_five_grids = ces cinq grilles concordent là où celles d’un samouraï se chevauchent, et aucune n’a de solution unique à elle seule. Elles ont été ouvertes comme un seul samouraï
read_passed_over = ceci ressemble à une grille, mais n’a pas été ouvert
read_rows_passed_over = les neuf lignes qui finissent ici ressemblent à une grille, mais n’ont pas été ouvertes

reading_clues_are = « { $name } » contient les données
reading_mask = { $are_marked ->
    [true] « { $name } » marque les données
   *[false] « { $name } » marque les autres cases
}
reading_all_clues = Chaque chiffre est une donnée
reading_zero_is_blank = 0 est une case vide
reading_zero_is_digit = 0 est le premier chiffre
reading_counted_from = Compté à partir de { $first }
reading_starts_at = Dès la ligne { $row }, colonne { $column }

read_not_a_cell = `{ $text }` n’est ni un chiffre ni une case vide
read_not_a_digit = `{ $text }` n’est pas un chiffre de cette grille { $size }×{ $size }
read_ambiguous_zero = il y a un `0` à côté d’autres signes de case vide, et aucun { $size } : ce peut donc être un chiffre ou une case vide. Utilisez un seul signe de case vide, et des chiffres à partir de 1
read_contradicts_clue = la case { $cell } a la donnée { $clue }, et ne peut donc pas contenir aussi { $digit }
read_answers_of_other_size = ces réponses sont en { $answers }, mais les données en { $clues }

read_wrong_cell_count = { $cells ->
    [one] cette grille a { $cells } case, mais une 9×9 en a 81 (les autres tailles en ont 16, 36, 64, 144, 256 ou 625)
   *[other] cette grille a { $cells } cases, mais une 9×9 en a 81 (les autres tailles en ont 16, 36, 64, 144, 256 ou 625)
}
read_wrong_row_length = { $cells ->
    [one] la ligne { NUMBER($row, useGrouping: "false") } a { $cells } case, et non { $size }
   *[other] la ligne { NUMBER($row, useGrouping: "false") } a { $cells } cases, et non { $size }
}
read_wrong_row_count = { $rows ->
    [one] cette grille a { $rows } ligne, et non { $size }
   *[other] cette grille a { $rows } lignes, et non { $size }
}
read_wrong_width = { $cells ->
    [one] ces lignes ont { $cells } case, et non { $sizes }
   *[other] ces lignes ont { $cells } cases, et non { $sizes }
}
read_short_under_header = sous son en-tête, cette grille a { NUMBER($rows) } lignes, et non { $size }
read_narrow_beside_labels = à côté de leurs étiquettes, ces lignes ont { NUMBER($cells) } cases, et non { $size }
read_no_such_boxes = Ninefold n’a pas de grille à blocs de { $rows }×{ $columns }. Il connaît 2×2, 2×3, 2×4, 3×3, 3×4, 4×4 et 5×5, dans les deux sens

read_variant = c’est une variante ({ $variant }), et Ninefold n’applique pas cette règle
read_variant_without_rules = c’est une variante ({ $variant }), mais ses règles manquent ici, ou sont écrites d’une façon que Ninefold ne lit pas
read_unknown_variant = c’est une variante (`{ $text }`), avec une règle que Ninefold n’applique pas ou ne sait pas lire ici
read_rule_not_played = cette grille a une règle que Ninefold n’applique pas : `{ $text }`
read_no_such_place = `{ $text }` n’est pas un emplacement possible pour la règle dans cette grille
read_bad_item = `{ $text }` est tronqué, ou son nom est suivi de quelque chose d’incorrect
read_bad_number_in_item = `{ $text }` n’est pas le nombre attendu dans `{ $item }`
read_bad_solution = la solution de l’auteur doit donner à chaque case un chiffre de la grille
read_setter_too_long = le nom de l’auteur peut avoir { $name } caractères, et le texte { $text }
read_variant_name = { $variant ->
    [anti_king] anti-roi
    [anti_knight] anti-cavalier
    [arrow] flèches
    [colour] couleurs
    [diagonal] diagonal
    [jigsaw] irrégulier
    [kropki] kropki
    [samurai] samouraï
    [thermometer] thermomètre
    [windoku] windoku
   *[killer] killer
}

read_no_boxes = une grille { $size }×{ $size } n’a pas de blocs : il lui faut donc des régions
read_region_size = { $count ->
    [one] la région en { $cell } a { $count } case, et non { $wanted }
   *[other] la région en { $cell } a { $count } cases, et non { $wanted }
}
read_cell_without_region = la case { $cell } n’est dans aucun bloc ni aucune région, et Ninefold n’applique pas cette règle
read_code_cell_count = { $cells ->
    [one] il y a ici { $cells } case, et non { $wanted }
   *[other] il y a ici { NUMBER($cells, useGrouping: "false") } cases, et non { $wanted }
}
read_shaped_cell_count = cette ligne a { NUMBER($cells) } caractères, mais un plateau { $size }×{ $size } en a { $wanted }, trous compris
read_overlap_differs = deux grilles partagent { $cell }, mais l’une y met { $first } et l’autre { $second }
read_not_a_cage = `{ $text }` n’est pas une cage
read_not_a_total = `{ $text }` n’est pas le total d’une cage
read_two_totals = la cage en { $cell } a deux totaux, { $first } et { $second }
read_no_totals = ce sont des étiquettes de cages, mais aucun total ne les accompagne
read_total_without_cage = la case { $cell } a un total, mais n’est dans aucune cage
read_total_count = il y a { NUMBER($totals) } totaux pour { NUMBER($cages) } cages
read_unknown_label = aucune cage n’a l’étiquette `{ $text }`
read_label_twice = la cage `{ $text }` a déjà un total
read_label_without_total = la cage `{ $text }` ne figure pas parmi les totaux. Donnez-lui 0 si elle n’en a pas
read_cage_off_board = cette case d’une cage est hors de la grille { $size }×{ $size }
read_ambiguous_cages = aucune cage n’a de case dans la première ou la dernière ligne ou colonne : le compte peut donc partir de 0 ou de 1. Nommez les cases sous la forme r1c2
read_not_a_pointer = `{ $text }` n’est ni un total ni une flèche vers une case voisine
read_pointer_off_board = la flèche en { $cell } pointe hors de la grille
read_pointer_ring = les flèches qui partent de { $cell } tournent en rond, sans atteindre de total
read_sumocue_cell = `{ $text }` n’est pas une donnée suivie d’un J et d’une région
read_wiki_shape = ce lien vers une variante (irrégulier) indique sa règle par un numéro de forme, que seul SudokuWiki connaît. Ninefold lit les liens qui ont un `jigmap`

read_placeholder = `{ $word }` tient la place d’une grille
read_uneven_cells = ces cases sont espacées irrégulièrement : leur place est donc incertaine
read_gnome_code = c’est un commentaire, ou un code copié depuis GNOME Sudoku, tronqué ou endommagé
read_link_without_puzzle = ce lien ne contient pas sa grille, et Ninefold n’en télécharge jamais
read_link_only_an_id = ce lien SudokuPad ne contient qu’un identifiant, sans donnée ni règle, et Ninefold ne télécharge jamais de grille. Demandez le lien long
read_link_penpa = c’est un lien Penpa, qui ne contient qu’un dessin, et Ninefold ne sait pas en tirer de règle
read_link_packing = ce lien encode sa grille d’une façon que Ninefold ne connaît pas
read_link_unknown = Ninefold ne trouve aucune grille dans ce lien. Elle est peut-être encodée d’une façon qu’il ne connaît pas
read_link_damaged = la grille de ce lien ou de ce code est endommagée ; elle est peut-être tronquée
read_hodoku_candidate = `{ $text }` n’est pas un chiffre suivi d’une ligne et d’une colonne

read_uneven_bars = les barres de cette ligne ne délimitent pas des blocs égaux. Une case est mal placée, ou c’est un sudoku irrégulier, qui demande une grille des étiquettes de ses régions
read_between_columns = ce chiffre est entre deux colonnes : sa case est donc incertaine
read_bad_move = `{ $text }` n’est pas un coup dans cette grille

read_ambiguous_margin = { $direction ->
    [row] il y a { NUMBER($count, useGrouping: "false") } lignes, et rien n’indique lesquelles des lignes vides font partie de la grille. Ne gardez que ses { $size } lignes, ou mettez un 0 dans ses coins vides
   *[column] il y a { NUMBER($count, useGrouping: "false") } colonnes, et rien n’indique lesquelles des colonnes vides font partie de la grille. Ne gardez que ses { $size } colonnes, ou mettez un 0 dans ses coins vides
}
read_rounded = un tableur a arrondi cette grille comme un nombre, et ses chiffres sont perdus

read_unclosed_bracket = ce crochet n’est jamais refermé
read_unclosed_list = la liste n’est jamais refermée ; le fichier est peut-être tronqué
read_stray_in_array = `{ $text }` n’a pas sa place dans un tableau
read_not_a_puzzle = `{ $text }` n’est pas une grille
read_not_a_list_of_notes = `{ $text }` n’est pas une liste de notes
read_no_grid_field = aucun champ ne contient ici une grille de nombres, comme 9 lignes de 9
read_two_grid_fields = `{ $first }` et `{ $second }` contiennent chacun une partie d’une même grille, et les données peuvent être dans l’un ou l’autre. Nommez le bon `clues`
read_two_kinds_of_digit = il y a des chiffres `{ $first }` et des chiffres `{ $second }`, et rien n’indique lesquels sont les données
read_ambiguous_mask = `{ $name }` marque certaines cases, et rien n’indique si ce sont les données. Nommez-le `fixed` si c’est le cas, ou `editable` si ce sont les autres
read_ambiguous_places = aucune case n’est dans la première ou la dernière ligne ou colonne : le compte peut donc partir de 0 ou de 1. Ajoutez une case vide dans un coin
read_off_the_board = cette case n’a pas sa place dans une grille { $size }×{ $size }
read_missing_quote = il manque un guillemet sur cette ligne, ou le fichier est tronqué
read_field_is_not_rows = d’après son nom, `{ $field }` ne contient pas les lignes d’une grille
read_boxes_do_not_fit = cette grille { $size } ne peut pas avoir de blocs de { $rows }×{ $columns }
read_json_damaged = ce JSON est endommagé : { $detail }
read_json_cut_short = le JSON finit trop tôt ; le fichier est peut-être tronqué
read_ron_cut_short = le texte s’arrête au milieu de la grille
read_ron_unclosed_quote = ce guillemet n’est jamais refermé ; le fichier est peut-être tronqué

read_newer_version = ce fichier vient d’un Ninefold plus récent (format de version { $version } ; celui-ci lit jusqu’à la version { $known }). Mettez Ninefold à jour pour l’ouvrir
read_version_too_low = les versions du format commencent à 1
read_title_too_long = le titre dépasse { NUMBER($limit) } caractères
read_bad_colour = `{ $text }` n’est pas { $names }
read_too_many_checkpoints = une grille contient au plus { $limit } points de reprise
read_bad_cell_name = `{ $text }` n’est pas une case de cette grille, comme l’est r1c2

read_solo_seed = c’est une graine aléatoire de Solo. Copiez plutôt son identifiant de partie
read_solo_cell_count = { $cells ->
    [one] cet identifiant de partie a { NUMBER($cells, useGrouping: "false") } case, et non { $wanted }
   *[other] cet identifiant de partie a { NUMBER($cells, useGrouping: "false") } cases, et non { $wanted }
}
read_solo_part_count = { $parts ->
    [one] cet identifiant de partie a { $parts } segment, et son type en a { $wanted }, séparés par des virgules ; il est peut-être tronqué
   *[other] cet identifiant de partie a { $parts } segments séparés par des virgules, et son type en a { $wanted }
}
read_solo_walls = ces cloisons ne conviennent pas à une grille { $size }×{ $size }
read_solo_missing_key = il manque { $key } dans cette sauvegarde ; elle est peut-être tronquée
read_solo_bad_value = `{ $text }` n’a pas de sens dans une sauvegarde de Solo
read_solo_other_game = c’est une sauvegarde du jeu `{ $name }`, et non de Solo
read_solo_missing_moves = il manque des coups

read_xml_damaged = ce XML est endommagé : { $detail }
read_xml_cut_short = le XML finit trop tôt ; le fichier est peut-être tronqué
read_xml_not_a_number = `{ $attribute }` vaut `{ $text }`, qui n’est pas un nombre
read_ksudoku_missing_element = il manque `<{ $element }>` dans cette sauvegarde
read_ksudoku_value_count = { $values ->
    [one] il y a { NUMBER($values, useGrouping: "false") } valeur, et non { $wanted }
   *[other] il y a { NUMBER($values, useGrouping: "false") } valeurs, et non { $wanted }
}
read_ksudoku_cell = `{ $text }` n’est pas le numéro d’une case de cette grille
read_ksudoku_move_off_board = ce coup est hors de la grille
read_opensudoku_no_data = cette partie n’a pas de `data`
read_opensudoku_version = ces cases sont en version `{ $version }`, et Ninefold lit les versions 1 à 5
read_opensudoku_field_count = { $fields ->
    [one] cette partie a { NUMBER($fields, useGrouping: "false") } champ, et non { $per_cell } pour chacune des 81 cases
   *[other] cette partie a { NUMBER($fields, useGrouping: "false") } champs, et non { $per_cell } pour chacune des 81 cases
}
read_opensudoku_bad_editable = `{ $text }` ne dit pas si { $cell } est une donnée
read_opensudoku_bad_notes = `{ $text }` n’est pas un ensemble de notes, en { $cell }
