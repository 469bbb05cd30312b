picture_heic = c’est une image HEIC, que Ninefold ne sait pas lire. Exportez-la en JPEG depuis une application de photos, ou lancez `heif-convert photo.heic photo.jpg`. Un iPhone photographie en JPEG si Réglages > Appareil photo > Formats est sur « Le plus compatible »
picture_other_format = { $format ->
    [avif] c’est une image AVIF. Enregistrez-la en JPEG, PNG ou WebP, ou faites-en une capture d’écran
    [jxl] c’est une image JPEG XL. Enregistrez-la en JPEG, PNG ou WebP, ou faites-en une capture d’écran
   *[cr2] c’est une image brute (RAW). Enregistrez-la en JPEG, PNG ou WebP, ou faites-en une capture d’écran
}
picture_file_too_long = le fichier de l’image dépasse la limite de { $mebibytes } Mio
picture_too_many_pixels = l’image a { $width } × { $height } pixels, au-delà de la limite de { $megapixels } mégapixels
picture_side_too_long = l’image a un côté de { NUMBER($pixels) } pixels, au-delà de la limite de { $limit }
picture_too_large_unpacked = { $is_progressive ->
    [true] l’image est un JPEG progressif, dont la décompression, à cette taille, dépasserait la limite de { $mebibytes } Mio. Réduisez-la, ou enregistrez-la en JPEG ordinaire
   *[false] la décompression de l’image dépasserait la limite de { $mebibytes } Mio. Réduisez l’image, ou enregistrez-la en JPEG
}
picture_cut_short = l’image est tronquée. Copiez-la ou téléchargez-la de nouveau
picture_damaged = l’image est endommagée ({ $detail })
picture_unsupported = l’image est d’un type que Ninefold ne sait pas lire ({ $detail }). Enregistrez-la en JPEG ou en PNG
picture_no_pixels = l’image est endommagée (elle n’a aucun pixel)

pdf_file_too_long = le PDF dépasse la limite de { $mebibytes } Mio
pdf_too_large_unpacked = une fois décompressée, une partie du PDF dépasse la limite de { $mebibytes } Mio
pdf_too_many_pages = le PDF a { $pages } pages, au-delà de la limite de { $limit }. Enregistrez-en moins
pdf_picture_too_large = le PDF contient une image qui dépasse la limite de { $megapixels } mégapixels
pdf_locked = le PDF est protégé par un mot de passe. Ouvrez-le dans un lecteur de PDF, et imprimez-le dans un nouveau PDF
pdf_cut_short = le PDF est tronqué. Copiez-le ou téléchargez-le de nouveau
pdf_damaged = le PDF est endommagé
pdf_damaged_page = la page { $page } du PDF est endommagée
pdf_no_puzzle = { $pages ->
    [0] aucun sudoku n’a été trouvé dans le PDF
    [one] aucun sudoku n’a été trouvé sur la page du PDF
   *[other] aucun sudoku n’a été trouvé sur les { $pages } pages du PDF
}
pdf_unread_pages = { $count ->
    [one] un élément de la page { $pages } n’a pas pu être lu : il manque peut-être une grille
   *[other] des éléments des pages { $pages } n’ont pas pu être lus : il manque peut-être des grilles
}

picture_no_grid = aucune grille de sudoku n’a été trouvée dans l’image
picture_blank_grid = la grille de l’image est vide
picture_illegible_grid = l’image contient une grille, mais les chiffres d’un sudoku n’ont pas pu y être lus
picture_other_rule = la grille de l’image n’a pas de chiffres, mais porte les signes d’une règle que Ninefold ne sait pas lire
picture_interrupted = la lecture a été arrêtée

picture_warning_signs = l’image porte des signes qui indiquent peut-être une règle : points, tracés ou formes. Elle a été ouverte sans eux
picture_warning_several = telle qu’elle a été lue, la grille a plusieurs solutions. Une donnée a pu être oubliée, ou il existe une règle que la grille ne montre pas

picture_reading_empty = une case vide
picture_reading_clue = la donnée { $digit }
picture_reading_answer = la réponse { $digit }

picture_mark_doubtful = douteuse
picture_mark_settled = tranchée par les règles
picture_doubt_unclear = lue comme { $reading }, mais c’est peut-être { $other }
picture_doubt_illegible = lue comme { $reading }, mais difficile à déchiffrer
picture_doubt_conflicting = lue comme { $reading }, ce qui crée un conflit
picture_doubt_cage = le contour ou le total de sa cage est difficile à déchiffrer
picture_doubt_region = on voit mal dans quelle région elle se trouve
picture_doubt_settled = on y voyait plutôt { $seen }, mais { $reading } mène à une solution unique

pdf_attachment = Ces grilles, à ouvrir dans Ninefold

picture_untitled = Sudoku
picture_no_area = l’image est vide
picture_font_damaged = la police intégrée est endommagée
picture_font_not_embeddable = une police nécessaire à un titre ne peut pas être incluse dans un PDF
