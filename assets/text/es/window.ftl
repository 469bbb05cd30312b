window_title_unsaved = {"*"}{ $name } — Ninefold
window_title = { $name } — Ninefold

board_name = Tablero de { $size }
board_cell = fila { $row }, columna { $column }
board_clue = pista { $digit }
board_guess = tanteo { $digit }
board_deduction = deducción { $digit }
board_answer = respuesta { $digit }
board_solver = { $digit } del solucionador
board_empty = vacía
board_notes = notas { $digits }
board_corner_notes = notas de esquina { $digits }
board_blocked_notes = se descarta { $digits }
board_coloured_notes = { $digits } con { $colour }
board_shaded = sombreada
board_since_checkpoint = posterior al punto de control
board_corrects = corrige la respuesta { $digit }
board_in_conflict = en conflicto
board_outlined = en una caja resaltada
board_mistake = error
board_lost_note = falta el número correcto
board_suspect = quizá mal copiada
board_disputed = escrita como { $digit }
board_repaired = arreglada, antes { $digit }
board_repaired_empty = arreglada, antes vacía
board_ambiguous = cambia según la solución
board_missing = puede faltarle una pista
board_doubtful = dudosa
board_settled = decidida por las reglas
board_trying = probando el { $digit }
board_rejected = { $digit } rechazado
board_blocks = bloquea
board_stuck = sin candidatos
board_placed = recién puesto
board_taken_back = { $digit } retirado

spoken_cells_changed = { $count ->
    [one] Cambió { $count } casilla
   *[other] Cambiaron { $count } casillas
}

launch_no_display = no hay pantalla en la que abrir la ventana: ni DISPLAY ni WAYLAND_DISPLAY están definidas.
    Inicia Ninefold desde un escritorio, o conéctate con `ssh -X`.
launch_no_libraries = faltan bibliotecas del sistema que la ventana necesita: { $files }.
    Instálalas; en Debian o Ubuntu: sudo apt install { $packages }

seed_caption = Semilla, para repetir el resultado
seed_hint = Al azar
seed_field = Semilla

launch_in_dialog = { CAPITAL($error) }
launch_connection_lost = se perdió la conexión
launch_unreachable_unix = no se puede acceder a la pantalla: { $cause }.
    Comprueba que DISPLAY o WAYLAND_DISPLAY indica un escritorio en marcha.
launch_unreachable = no se puede acceder a la pantalla: { $cause }.
    Inicia Ninefold desde un escritorio en el que hayas entrado con tu cuenta.
launch_no_opengl_unix = la ventana necesita OpenGL 2.0, que no se inició: { $cause }.
    Instala un controlador gráfico; en Debian o Ubuntu: sudo apt install libgl1 libegl1 libgl1-mesa-dri
launch_no_opengl = la ventana necesita OpenGL 2.0, que no se inició: { $cause }.
    Instala o actualiza el controlador gráfico.
launch_alternative = Para resolver un sudoku sin ventana, ejecuta `ninefold solve FILE`; consulta `ninefold --help`.

repairs_compare = Compara { $cell } con el papel
repairs_unlikely = Mucho menos probable: { $cell }

pad_digit = número { $digit }, por poner: { $left }
pad_note = nota { $digit }
pad_corner_notes = Notas de esquina en { $cell }:  { $digits }
pad_notes = Notas en { $cell }:  { $digits }

status_explained = Las pistas con solución única reciben un nivel. Para ver su puntuación, de 1 a 12, y la técnica más difícil que exigen, usa Ver → Puntuación, técnica y semilla.
timer_pause = Pausar
timer_pause_at = Pausar el cronómetro en { $time }
timer_resume = Seguir
timer_resume_at = Reanudar el cronómetro en { $time }
