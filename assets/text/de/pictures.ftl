picture_heic = das ist ein HEIC-Bild, das Ninefold nicht lesen kann. Exportiere es aus einer Foto-App als JPEG oder führe `heif-convert photo.heic photo.jpg` aus. Ein iPhone nimmt JPEG auf, wenn unter Einstellungen > Kamera > Formate „Maximale Kompatibilität“ gewählt ist
picture_other_format = { $format ->
    [avif] das ist ein AVIF-Bild. Speichere es als JPEG, PNG oder WebP oder mach ein Bildschirmfoto davon
    [jxl] das ist ein JPEG-XL-Bild. Speichere es als JPEG, PNG oder WebP oder mach ein Bildschirmfoto davon
   *[cr2] das ist ein RAW-Bild. Speichere es als JPEG, PNG oder WebP oder mach ein Bildschirmfoto davon
}
picture_file_too_long = die Bilddatei überschreitet die Grenze von { $mebibytes } MiB
picture_too_many_pixels = das Bild hat { $width } × { $height } Pixel, mehr als die erlaubten { $megapixels } Megapixel
picture_side_too_long = eine Seite des Bildes hat { NUMBER($pixels) } Pixel, mehr als die erlaubten { $limit }
picture_too_large_unpacked = { $is_progressive ->
    [true] das Bild ist ein progressives JPEG und bräuchte bei dieser Größe zum Entpacken mehr als die erlaubten { $mebibytes } MiB. Verkleinere es oder speichere es als normales JPEG
   *[false] das Bild bräuchte zum Entpacken mehr als die erlaubten { $mebibytes } MiB. Verkleinere es oder speichere es als JPEG
}
picture_cut_short = das Bild ist unvollständig. Kopiere es noch einmal oder lade es neu herunter
picture_damaged = das Bild ist beschädigt ({ $detail })
picture_unsupported = diese Art von Bild kann Ninefold nicht lesen ({ $detail }). Speichere es als JPEG oder PNG
picture_no_pixels = das Bild ist beschädigt (es hat keine Pixel)

pdf_file_too_long = das PDF überschreitet die Grenze von { $mebibytes } MiB
pdf_too_large_unpacked = ein Teil des PDFs hat entpackt mehr als die erlaubten { $mebibytes } MiB
pdf_too_many_pages = das PDF hat { $pages } Seiten, mehr als die erlaubten { $limit }. Speichere nur einen Teil der Seiten
pdf_picture_too_large = das PDF enthält ein Bild mit mehr als den erlaubten { $megapixels } Megapixeln
pdf_locked = das PDF ist mit einem Passwort geschützt. Öffne es in einem PDF-Programm und drucke es in ein neues PDF
pdf_cut_short = das PDF ist unvollständig. Kopiere es noch einmal oder lade es neu herunter
pdf_damaged = das PDF ist beschädigt
pdf_damaged_page = Seite { $page } des PDFs ist beschädigt
pdf_no_puzzle = { $pages ->
    [one] auf der Seite des PDFs wurde kein Sudoku gefunden
   *[other] auf den { $pages } Seiten des PDFs wurde kein Sudoku gefunden
}
pdf_unread_pages = { $count ->
    [one] auf Seite { $pages } war etwas nicht lesbar, daher fehlt vielleicht ein Rätsel
   *[other] auf den Seiten { $pages } war etwas nicht lesbar, daher fehlen vielleicht Rätsel
}

picture_no_grid = im Bild wurde kein Sudoku-Gitter gefunden
picture_blank_grid = das Gitter im Bild ist leer
picture_illegible_grid = das Bild zeigt ein Gitter, aber darin waren keine Sudoku-Ziffern zu lesen
picture_other_rule = das Gitter im Bild hat keine Ziffern, aber Zeichen einer Regel, die Ninefold nicht lesen kann
picture_interrupted = das Lesen wurde abgebrochen

picture_warning_signs = das Bild enthält Zeichen, die für eine Regel stehen könnten, etwa Punkte, Linien oder Formen. Es wurde ohne sie geöffnet
picture_warning_several = so wie gelesen hat das Rätsel mehrere Lösungen. Vielleicht wurde eine Vorgabe übersehen, oder es hat eine Regel, die das Gitter nicht zeigt

picture_reading_empty = Leerfeld
picture_reading_clue = Vorgabe { $digit }
picture_reading_answer = Eintrag { $digit }

picture_mark_doubtful = unsicher
picture_mark_settled = durch die Regeln geklärt
picture_doubt_unclear = als { $reading } gelesen, möglich ist aber auch { $other }
picture_doubt_illegible = als { $reading } gelesen, aber schwer zu erkennen
picture_doubt_conflicting = als { $reading } gelesen, was einen Konflikt ergibt
picture_doubt_cage = der Umriss oder die Summe des Käfigs ist schwer zu erkennen
picture_doubt_region = es ist schwer zu erkennen, zu welcher Region das Feld gehört
picture_doubt_settled = es sah eher nach { $seen } aus, aber mit { $reading } hat das Rätsel genau eine Lösung

pdf_attachment = Diese Rätsel, zum Öffnen mit Ninefold

picture_untitled = Sudoku
picture_no_area = das Bild ist leer
picture_font_damaged = die eingebaute Schrift ist beschädigt
picture_font_not_embeddable = eine Schrift, die ein Titel braucht, lässt sich nicht in ein PDF einbetten
