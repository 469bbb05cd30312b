picture_heic = es una imagen HEIC, que Ninefold no puede leer. Expórtala como JPEG desde una aplicación de fotos, o ejecuta `heif-convert photo.heic photo.jpg`. Un iPhone toma las fotos en JPEG si eliges la opción más compatible en Ajustes > Cámara > Formatos
picture_other_format = { $format ->
    [avif] es una imagen AVIF. Guárdala como JPEG, PNG o WebP, o hazle una captura de pantalla
    [jxl] es una imagen JPEG XL. Guárdala como JPEG, PNG o WebP, o hazle una captura de pantalla
   *[cr2] es una imagen RAW. Guárdala como JPEG, PNG o WebP, o hazle una captura de pantalla
}
picture_file_too_long = el archivo de la imagen supera el límite de { $mebibytes } MiB
picture_too_many_pixels = la imagen tiene { $width } × { $height } píxeles y supera el límite de { $megapixels } megapíxeles
picture_side_too_long = la imagen tiene un lado de { NUMBER($pixels) } píxeles y supera el límite de { $limit }
picture_too_large_unpacked = { $is_progressive ->
    [true] la imagen es un JPEG progresivo, y descomprimir uno tan grande superaría el límite de { $mebibytes } MiB. Redúcela o guárdala como JPEG normal
   *[false] descomprimir la imagen superaría el límite de { $mebibytes } MiB. Redúcela o guárdala como JPEG
}
picture_cut_short = la imagen está incompleta. Cópiala o descárgala de nuevo
picture_damaged = la imagen está dañada ({ $detail })
picture_unsupported = la imagen es de un tipo que Ninefold no puede leer ({ $detail }). Guárdala como JPEG o PNG
picture_no_pixels = la imagen está dañada (no tiene píxeles)

pdf_file_too_long = el PDF supera el límite de { $mebibytes } MiB
pdf_too_large_unpacked = una parte del PDF, al descomprimirse, supera el límite de { $mebibytes } MiB
pdf_too_many_pages = el PDF tiene { $pages } páginas y supera el límite de { $limit }. Guárdalo con menos páginas
pdf_picture_too_large = el PDF contiene una imagen que supera el límite de { $megapixels } megapíxeles
pdf_locked = el PDF está protegido con contraseña. Ábrelo en un visor e imprímelo como un PDF nuevo
pdf_cut_short = el PDF está incompleto. Cópialo o descárgalo de nuevo
pdf_damaged = el PDF está dañado
pdf_damaged_page = la página { $page } del PDF está dañada
pdf_no_puzzle = { $pages ->
    [one] no se encontró ningún sudoku en la página del PDF
   *[other] no se encontró ningún sudoku en las { $pages } páginas del PDF
}
pdf_unread_pages = { $count ->
    [one] no se pudo leer algo de la página { $pages }, así que puede faltar un sudoku
   *[other] no se pudo leer algo de las páginas { $pages }, así que pueden faltar sudokus
}

picture_no_grid = no se encontró ninguna cuadrícula de sudoku en la imagen
picture_blank_grid = la cuadrícula de la imagen está vacía
picture_illegible_grid = la imagen tiene una cuadrícula, pero no se pudieron leer en ella los números de un sudoku
picture_other_rule = la cuadrícula de la imagen no tiene números, pero sí signos de una regla que Ninefold no puede leer
picture_interrupted = se detuvo la lectura

picture_warning_signs = la imagen tiene signos que pueden indicar una regla, como puntos, líneas o figuras. Se abrió sin ellos
picture_warning_several = tal como se leyó, el sudoku tiene varias soluciones. Puede faltar una pista, o puede haber una regla que no se ve en la cuadrícula

picture_reading_empty = casilla vacía
picture_reading_clue = pista { $digit }
picture_reading_answer = respuesta { $digit }

picture_mark_doubtful = dudosa
picture_mark_settled = decidida por las reglas
picture_doubt_unclear = se leyó «{ $reading }», pero puede ser «{ $other }»
picture_doubt_illegible = se leyó «{ $reading }», pero se distingue mal
picture_doubt_conflicting = se leyó «{ $reading }», lo que crea un conflicto
picture_doubt_cage = el contorno o el total de su jaula se distingue mal
picture_doubt_region = no se distingue bien en qué región está
picture_doubt_settled = parecía más bien «{ $seen }», pero con «{ $reading }» el sudoku tiene solución única

pdf_attachment = Estos sudokus, para abrirlos con Ninefold

picture_untitled = Sudoku
picture_no_area = la imagen está vacía
picture_font_damaged = la fuente integrada está dañada
picture_font_not_embeddable = un título necesita una fuente que no se puede incluir en un PDF
