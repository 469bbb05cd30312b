mine_title = Mis sudokus
mine_none = Aún no hay nada. Cada sudoku que escribas, escanees o juegues se conserva aquí automáticamente.
mine_unreadable = No se puede leer Mis sudokus: { $cause }.
mine_search_hint = { $count ->
    [one] Buscar en { $count } sudoku
   *[other] Buscar en { $count } sudokus
}
mine_recent = Reciente
mine_by_name = A–Z
mine_standing = { $standing ->
    [reviewing] imagen por revisar
    [started] en curso
    [solved] resuelto
   *[shown] solución mostrada
}
mine_percent = { $percent }{ "\u00A0" }%
mine_place_in_file = { $file }, n.º { $number }
mine_days_ago = { $days ->
    [0] Hoy, { $time }
    [1] Ayer
   *[other] Hace { $days } días
}
mine_place_in_paste = Pegado, n.º { $number }
mine_try_again = Reintentar
daily_title = Sudoku { $level } del { $date }

mine_rename = Renombrar…
mine_delete = Eliminar
mine_undo_delete = Restaurar
mine_renamed = Nombre cambiado
mine_deleted = { $count ->
    [one] { $count } sudoku eliminado
   *[other] { $count } sudokus eliminados
}
mine_restored = { $count ->
    [one] { $count } sudoku restaurado
   *[other] { $count } sudokus restaurados
}
mine_emptied = No queda nada en Mis sudokus
mine_not_changed = No se cambió nada
form_rename = Renombrar el sudoku
form_rename_it = Renombrar
form_empty = ¿Vaciar Mis sudokus?
form_empty_detail = Se eliminan todos los sudokus, con su historial y tus estadísticas, y se vacía el tablero. Tus archivos quedan como están.
form_empty_caveat = No se puede deshacer. Para conservar una copia, usa antes Mis sudokus → Exportar todo.
form_empty_it = Eliminar todo

offer_continue = Seguir con tu sudoku
offer_reopen = Abrir el archivo…
offer_choose_reading = Elegir una lectura…
offer_read_again = Volver a leer la imagen
file_work_on_picture = Ya habías trabajado con esta imagen.
file_lacks_unstored = Le falta el trabajo que no se pudo conservar en Mis sudokus. Para eso, usa Guardar.
file_welcome_back = Hola de nuevo
file_welcome_back_detail = Aquí es justo donde lo dejaste.
file_is_behind = Este trabajo es más reciente que el de «{ $name }».
file_reverted = Este sudoku está como en el archivo
file_reverted_detail = Tu trabajo posterior sigue en Mis sudokus.
file_not_reverted_detail = Si vuelves atrás, perderás tu trabajo. Guárdalo antes con otro nombre.
file_changed = El archivo ha cambiado
file_changed_detail = Este es tu trabajo. «{ $name }» tiene ahora otra cosa, y se deja como está.
file_gone = No se puede leer el archivo
file_gone_detail = Tu trabajo está aquí, pero «{ $name }» ya no está donde estaba, o no se abre.
file_not_resumed = No se pudo abrir el sudoku
review_left = La imagen está en Mis sudokus
review_left_detail = Desde ahí puedes seguir revisándola.
file_storing = Conservando tu trabajo…
card_cleared_is_kept = El anterior está en Mis sudokus.
question_file_changed = El archivo ha cambiado
question_file_changed_detail = Tienes trabajo sin guardar en «{ $name }», y el archivo ha cambiado desde entonces. Abras el que abras, se conservan los dos.
question_my_work = Abrir mi trabajo
question_file_version = Abrir la versión del archivo

dialog_import = Importar a Mis sudokus
question_import = Importar
file_is_export = Es una exportación de Mis sudokus
file_is_export_detail = Aquí solo están sus sudokus. Para recuperar también los historiales y los tiempos, usa Mis sudokus → Importar.
file_importing = Importando…
file_imported = { $count ->
    [0] Nada nuevo que importar
    [one] { $count } sudoku importado
   *[other] { $count } sudokus importados
}
file_import_known = { $count ->
    [one] { $count } ya estaba en Mis sudokus.
   *[other] { $count } ya estaban en Mis sudokus.
}
file_import_unreadable = { $count ->
    [one] { $count } es ilegible.
   *[other] { $count } son ilegibles.
}
file_import_fault = { $name }: { $cause }.
file_not_imported = No se importó nada
file_import_cancelled = Los sudokus ya importados se conservan. Vuelve a importar el archivo para tener el resto.
file_import_too_long = supera los { $mebibytes } MiB que se pueden importar
file_would_replace_store = este archivo es el propio almacén de Mis sudokus
store_not_an_export = no es una exportación de Mis sudokus. Para jugar los sudokus que contiene, usa Archivo → Abrir
store_import_fault = línea { NUMBER($line, useGrouping: "false") }: { $cause }
store_no_history = este sudoku no va seguido de un History
store_history_does_not_fit = el historial no corresponde al sudoku

store_failing = Tu trabajo no se está conservando
store_failing_detail = Ninefold no puede escribir en Mis sudokus: { $cause }. Sigue jugando y usa Guardar para conservar tu trabajo. El almacén es { $path }
store_disk_full = el disco está lleno
store_read_only = el almacén es de solo lectura
store_cannot_open = su archivo no se puede abrir ni crear
store_locked = otro programa ha bloqueado el almacén
store_newer = el almacén es de un Ninefold más reciente, y se deja intacto
store_damaged = el almacén está dañado
store_no_answer = su disco no responde
store_bad_puzzle = lo que se conserva de este sudoku está dañado ({ $cause })
store_puzzle_gone = ese sudoku se ha eliminado
store_set_aside = Había daños en Mis sudokus
store_set_aside_detail = Se ha empezado de cero. El almacén dañado se conserva en { $path }
store_forked = Otra ventana también tiene este sudoku
store_forked_detail = Allí también se ha modificado, así que en Mis sudokus se conservan los dos.

statistics_other_kind = { CAPITAL($level) }, { $kind }
statistics_solved = Resueltos
statistics_best = Mejor
statistics_median = Mediana
statistics_no_time = –
statistics_note = Un sudoku en el que se usó Resolver o Revelar no registra tiempo. Cada gráfico muestra los últimos resueltos de izquierda a derecha; cuanto más abajo, más rápido.
statistics_plot_tip = Del { $first } al { $last }
statistics_row = { $name }. Resueltos: { $solved }
statistics_timed_row = { $name }. Resueltos: { $solved }, mejor { $best }, mediana { $median }, último { $latest }

offer_replay = Repetición
offer_first_mistake = Ir al error
offer_stop_replay = Salir de la repetición
replay_title = Repetición
replay_slider = Jugada
replay_start = { $count ->
    [one] { $count } jugada por ver
   *[other] { $count } jugadas por ver
}
replay_move = Jugada { $number } de { $count }
replay_move_at = Jugada { $number } de { $count }, en el { $time }
replay_unjudged = Los errores solo se marcan si las pistas tienen solución única.
replay_flawless = Ninguna de estas jugadas es un error. Se omiten las que anulaste con Deshacer.
replay_mistake_at = El primer error está en la jugada { $number }.
replay_this_mistake = Este es el primer error: un { $digit } en { $cell }.
replay_refusal = Esto es una repetición
replay_refusal_detail = Sal de ella para seguir con tu tablero.
replay_nothing = No hay repetición
replay_nothing_detail = Aquí no se ha hecho ninguna jugada en este sudoku.
