found_none_in_time = No se encontraron errores
found_cell_right = { $cell } está bien
found_notes_fine = Las notas de { $cell } están bien
found_cells_fine = Todo bien en estas casillas
found_one_solution = Las pistas tienen solución única.
found_no_answers = Aún no hay respuestas que comprobar
found_no_mistake_but_doubts = Sin errores en las respuestas claras
found_doubtful = { $count ->
    [one] { $count } casilla no se ve clara en la imagen, y no se evalúa hasta que la confirmes.
   *[other] { $count } casillas no se ven claras en la imagen, y no se evalúan hasta que las confirmes.
}
found_crop = { $is_doubtful ->
    [true] { $cell }: ¿{ $digit }?
   *[false] { $cell }: { $digit }
}
found_crop_of_empty = { $cell }: ?
found_right_so_far = Todo bien por ahora
found_right_so_far_detail = { $count ->
    [one] No hay errores, y falta { $count } casilla.
   *[other] No hay errores, y faltan { $count } casillas.
}
found_notes_kept = Donde tienes notas, incluyen el número correcto.
found_better_clues = Con un pequeño cambio, las pistas encajarían mejor con tus respuestas.
found_repair_fits = Al { $repair }, todas las respuestas quedan bien.
found_repair_helps = { $count ->
    [one] Al { $repair }, solo te queda { $count } error.
   *[other] Al { $repair }, solo te quedan { $count } errores.
}
found_miscopy = Puede haber una pista mal copiada
found_miscopy_in_variant = Puede haber algo mal copiado
found_unpainted = Aún faltan regiones por pintar.
found_if_clues_right = { $count ->
    [one] Si las pistas están bien, tienes { $count } error.
   *[other] Si las pistas están bien, tienes { $count } errores.
}
found_only_notes = Sin errores, pero mira tus notas
found_lost_notes = { $count ->
    [one] En las notas de { $count } casilla falta el número correcto.
   *[other] En las notas de { $count } casillas falta el número correcto.
}
found_mistakes = { $count ->
    [one] { $count } error
   *[other] { $count } errores
}
found_also_lost_notes = { $count ->
    [one] Además, en las notas de { $count } casilla falta el número correcto.
   *[other] Además, en las notas de { $count } casillas falta el número correcto.
}
found_only_selected = Solo se comprobaron las casillas seleccionadas.
found_boxes = { $count ->
    [one] Mira en la caja resaltada ({ $numbers }).
   *[other] Mira en las cajas resaltadas ({ $numbers }).
}
found_notes_unjudged = Tus notas no se evalúan, porque no recogen los candidatos de la mayoría de las casillas.
found_notes_framed = Esas notas llevan un marco discontinuo.
found_circled = { $count ->
    [one] El error lleva un círculo.
   *[other] Los errores llevan un círculo.
}
found_framed_and_circled = Esas notas llevan un marco discontinuo, y los errores, un círculo.
found_slanted = { $count ->
    [one] El número correcto está en cursiva.
   *[other] Los números correctos están en cursiva.
}

found_compare_first = Compara primero { $cell } con el papel.
found_repairs_advice = Señala un arreglo para verlo, y haz clic para aplicarlo.
found_invalid = No es un sudoku válido
found_several_miscopies = Puede haber más de una pista mal copiada.
found_no_repair = No se encontró un arreglo que baste por sí solo.
found_contradiction_in_variant = Compara las reglas con el original, empezando por las casillas sombreadas, si las hay.
found_contradiction = { $count ->
    [one] La pista sombreada no puede estar bien: compárala con el original.
   *[other] Alguna de las { $count } pistas sombreadas está mal: compáralas con el original.
}
found_clues_conflict = Hay pistas en conflicto
found_no_solution = Sin solución
found_differing = { $count ->
    [one] Las soluciones difieren en la casilla sombreada.
   *[other] Las soluciones difieren en las { $count } casillas sombreadas.
}
found_solution_of_all = Solución { $number } de { $count }
found_solution_of_some = Solución { $number } de las { $count } primeras
found_missing_or_miscopied = Puede que falte una pista o esté mal copiada.
found_one_of_them = Tus respuestas forman una de ellas.
found_answers_fit = Por ahora, tus respuestas están bien.

found_dispute = El número que escribiste en { $cell } no coincide con su pista.
found_disputes = { $count ->
    [one] { $count } número que escribiste no coincide con su pista.
   *[other] { $count } números que escribiste no coinciden con las pistas.
}
found_blank = Nada que comprobar
found_blank_detail = Primero copia un sudoku, o abre uno.
found_nothing_selected = Nada que comprobar ahí
found_nothing_selected_detail = Selecciona casillas con respuestas o notas.
found_nothing_to_reveal = Nada que revelar ahí
found_nothing_to_reveal_detail = Selecciona casillas que no sean pistas.
found_worked_through = No quedan casillas marcadas
found_outdated = Tus cambios aún no se han comprobado.
found_stopped = Comprobación detenida
found_stopped_detail = Aún no había resultado.

mend_repaired_and_solved = Arreglado y resuelto
mend_repaired = Arreglado
mend_now_unique = Ahora las pistas tienen solución única.
mend_chosen = Elegiste { $repair }.
mend_revealed = { $count ->
    [one] { $count } número revelado
   *[other] { $count } números revelados
}
mend_revealed_in_doubt = Pero puede haber una pista mal copiada: un pequeño cambio encajaría mejor con tus respuestas.
mend_revealed_of_several = Las pistas tienen varias soluciones, y otras pueden diferir aquí.
mend_removed = { $count ->
    [one] Se quitó { $count } error
   *[other] Se quitaron { $count } errores
}
mend_notes_still_lost = En algunas notas aún falta el número correcto.
mend_rewound_to_start = El error fue tu primera respuesta.
mend_rewound_detail = { $count ->
    [one] Queda { $count } respuesta correcta.
   *[other] Quedan { $count } respuestas correctas.
}
mend_no_order = No se sabe el orden de estas respuestas
mend_no_order_detail = Una imagen no dice qué respuesta fue antes, ni tampoco la mayoría de los archivos. Puedes quitar solo los errores.
mend_rewound = De vuelta antes del primer error
mend_refilled = { $count ->
    [one] Notas repuestas en { $count } casilla
   *[other] Notas repuestas en { $count } casillas
}
mend_refilled_detail = Ahí vuelven a estar anotados todos los candidatos.
found_progress = Comprobando…

solve_progress_detail = { $count ->
    [one] { $count } tanteo por ahora.
   *[other] { $count } tanteos por ahora.
}
solve_progress = Resolviendo…
solve_doubt = Resuelto, pero puede haber una pista mal copiada
solve_several = Varias soluciones
solve_no_clues = No hay pistas, así que esta es una cuadrícula entre muchas. Si escribiste las pistas como respuestas, selecciónalas y usa Editar → Convertir en pistas.
solve_several_detail = Esta es una de ellas. Puede faltar una pista.
solve_solved = Resuelto
solve_unique = Este sudoku tiene solución única.
solve_right_so_far = Las respuestas que llevas están bien.
solve_corrected = { $count ->
    [one] Se corrigió { $count } respuesta, que aparece tachada.
   *[other] Se corrigieron { $count } respuestas, que aparecen tachadas.
}
solve_stopped = Resolución detenida
solve_stopped_detail = Aún no había resultado, y no se puso nada en el tablero.
