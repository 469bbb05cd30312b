# These three are singular, since "Respuestas" is too long for its button.
menu_clues = Pista
menu_answers = Respuesta
menu_notes = Nota
menu_erase = Borrar
menu_undo = Deshacer
menu_redo = Rehacer
menu_solve = Resolver
menu_hide_solution = Ocultar solución
menu_clear = Vaciar
menu_check = Comprobar
menu_hint = Sugerencia
menu_fill_candidates = Anotar todos los candidatos
menu_remove_mistakes = Quitar errores
menu_review = Revisar la imagen
menu_rewind = Volver a antes del primer error
menu_copy = Copiar
menu_save_as = Guardar como…
menu_file = Archivo
menu_new_puzzle = Nuevo sudoku…
menu_new_empty_board = Nuevo tablero vacío
menu_open = Abrir…
menu_save = Guardar
menu_export = Exportar…
menu_print = Imprimir…
menu_print_new_puzzles = Imprimir sudokus nuevos…
menu_quit = Salir
menu_show_the_list = Mostrar la lista
menu_daily = Sudoku del día
menu_statistics = Estadísticas
menu_replay = Ver la repetición
menu_revert = Volver a la versión del archivo
menu_export_store = Exportar todo…
menu_import_store = Importar…
menu_empty_store = Vaciar Mis sudokus…
menu_edit = Editar
menu_paste_a_puzzle = Pegar un sudoku
menu_select_all = Seleccionar todo
menu_select_none = No seleccionar nada
menu_kind_of_entry = Modo de escritura
menu_corner_notes = En esquina
menu_colour_notes = En color
menu_copy_answers = Copiar respuestas del papel
menu_move_on = Avanzar tras cada respuesta copiada
menu_mistakes = Errores
menu_turn_into_clues = Convertir en pistas
menu_turn_into_answers = Convertir en respuestas
menu_turn_into_notes = Convertir en notas
menu_puzzle = Sudoku
menu_reveal_selected_cells = Revelar la selección
menu_why_not = ¿Por qué no este número?
menu_all_steps_here = Ver los pasos posibles
menu_explain_the_solution = Explicar la solución
menu_techniques = Técnicas y práctica
menu_beginner = Principiante: sugerencias simples
menu_chain_notation = Notación de cadenas
menu_show_more = Mostrar más
menu_check_selected_cells = Comprobar la selección
menu_check_as_you_type = Comprobar al escribir
menu_clear_all_notes = Quitar todas las notas
menu_watch_an_algorithm = Observar un algoritmo
menu_compare_algorithms = Comparar algoritmos
menu_restart = Reiniciar
menu_edit_title = Editar el título
menu_marks = Marcas
menu_remove_a_note = Quitar una nota…
menu_mark_tools = Notas de esquina y colores
menu_colour = Color
menu_one_colour = { CAPITAL($colour) }
menu_clear_all_colours = Quitar todos los colores
menu_shade_digit = Sombrear dónde cabe un número…
menu_shade_pairs = Sombrear casillas con dos candidatos
menu_set_checkpoint = Poner un punto de control
menu_return_to_checkpoint = Volver al punto de control
menu_drop_checkpoint = Conservar todo desde ese punto
menu_learn = Aprender
menu_view = Ver
menu_conflicts = Marcar conflictos
menu_details = Puntuación, técnica y semilla
menu_digit_style = Números en tableros grandes
menu_digits_usual = 1–9 y luego A–G
menu_digits_numbers = 1–16
menu_digits_from_zero = 0–F
menu_digits_letters = A–P
menu_theme = Tema
menu_language = Idioma (Language)
menu_system_language = Idioma del sistema
menu_zoom = Zoom
menu_list_of_puzzles = Lista de sudokus
menu_filter_the_list = Filtrar la lista
menu_next_puzzle = Sudoku siguiente
menu_previous_puzzle = Sudoku anterior
menu_timer = Cronómetro
menu_pause_the_timer = Pausar el cronómetro
menu_system_theme = Tema del sistema
menu_light_theme = Tema claro
menu_dark_theme = Tema oscuro
menu_zoom_in = Ampliar
menu_zoom_out = Reducir
menu_actual_size = Tamaño real
menu_help = Ayuda
menu_mouse_and_keys = Ratón y teclado
menu_about_ninefold = Acerca de Ninefold

menu_title_hint = Añade un título
menu_title_field = Título
menu_sizes = Tablero vacío de tamaño
menu_examples = Ejemplos
menu_copy_as = Copiar como
menu_recent = Abrir reciente
menu_wide_boxes = { $size }, cajas anchas
menu_tall_boxes = { $size }, cajas altas

key_name = { $key ->
    [Ctrl] Ctrl
    [Shift] Mayús
    [Enter] Intro
    [Delete] Supr
    [PageUp] Re Pág
    [PageDown] Av Pág
    [Plus] Más
    [Minus] Menos
   *[other] { $key }
}
