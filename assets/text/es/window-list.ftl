list_unreadable_entry = La entrada { $number } es ilegible
list_broken = Sin solución única
list_unrated = Muy difícil para puntuarlo al vuelo
list_unreadable = { $number } · Ilegible
list_untitled = Sudoku { $number }
list_titled = { $number } · { $title }
list_titled_in_figures = Sudoku { $number } · { $title }
list_solved = resuelto
list_started = empezado

list_no_match = Ningún sudoku coincide.
list_filter_hint = { $count ->
    [one] Filtrar { $count } sudoku
   *[other] Filtrar { $count } sudokus
}
list_filter = Filtro
list_as_filed = Original
list_easiest = Fáciles
list_hardest = Difíciles
list_rating_percent = Puntuando… { $percent }{ "\u00A0" }%
list_searching_percent = Buscando… { $percent }{ "\u00A0" }%
list_rating = Puntuando…
list_searching = Buscando…
list_found = { $found } de { $all }
list_close = Cerrar la lista
list_show_filtered = Lista · filtrada
list_show_long = Lista · n.º { $number }
list_show = Lista · { $number } de { $count }

list_select = Elegir…
list_select_all = Todos
list_stop_selecting = Listo
list_selected = { $count ->
    [one] { $count } elegido
   *[other] { $count } elegidos
}
list_save_selected = Guardar colección…
