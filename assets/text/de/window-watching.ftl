watch_refusal = Du siehst gerade zu
watch_refusal_detail = Dieses Brett gehört dem Algorithmus.
watch_practice = Das ist ein Übungsrätsel
watch_grids = Es sind { $power } Gitter zu testen.
watch_practice_status = Übungsrätsel

watch_flat_out = Läuft mit Höchsttempo…
watch_running = Läuft…
watch_running_detail = Drücke „Pause“, um einen einzelnen Schritt zu sehen.
watch_ready = Bereit
watch_ready_detail = Drücke „Start“ oder geh Schritt für Schritt vor.
watch_try = Versuch: { $digit } in { $cell }
watch_place = Setze { $digit } in { $cell }
watch_naked_single = Ein Nackter Einer: Das Feld hat keinen anderen Kandidaten.
watch_hidden_single = Ein Versteckter Einer: { $house } hat keinen anderen Platz für die { $digit }.
watch_deduce = { $cell } muss { $digit } sein
watch_solved = Gelöst
watch_solution = Lösung { $number }
watch_one_candidate = nur { $digit }
watch_many_candidates = { $count } Stück
watch_try_blindly = Steht sie schon in Zeile, Spalte oder Block?
watch_first_cell = Das erste leere Feld. Kandidaten: { $candidates }.
watch_fewest_candidates = Kein Feld hat weniger Kandidaten: { $candidates }.
watch_no_single = Kein Einer mehr. Wenigste Kandidaten: { $candidates }.

watch_untested = Getestet wird erst, wenn das Gitter voll ist.
watch_unblocked = Nichts sperrt sie, also bleibt sie vorerst.
watch_struck_off = In den anderen Feldern von Zeile, Spalte und Block wird sie gestrichen.

watch_blocked = { $digit } passt nicht in { $cell }
watch_blocked_detail = { CAPITAL($house) } enthält sie schon, in { $peer }.
watch_fails = Das Gitter besteht den Test nicht
watch_conflict = { $first } und { $second } enthalten dieselbe Ziffer.
watch_dead_end = Sackgasse
watch_no_candidate = { $cell } hat keinen Kandidaten mehr.
watch_no_place = { CAPITAL($house) } hat keinen Platz mehr für die { $digit }.
watch_after_solution = Das war eine Lösung. Vielleicht gibt es weitere.
watch_cell_exhausted = In { $cell } ist alles versucht.
watch_led_nowhere = Das führte zu nichts.
watch_take_back = Nimm { $digit } in { $cell } zurück
watch_deductions_lost = { $count ->
    [one] Damit entfällt { $count } Folgerung.
   *[other] Damit entfallen { $count } Folgerungen.
}
watch_exhausted = Alles ist versucht.
watch_over = Die Suche ist zu Ende
watch_over_detail = { $count ->
    [one] Sie hat insgesamt { $count } Lösung gefunden.
   *[other] Sie hat insgesamt { $count } Lösungen gefunden.
}

watch_column_of_cell = die Matrixspalte „{ $cell } braucht eine Ziffer“
watch_column_of_house = die Matrixspalte „{ $house } braucht eine { $digit }“
watch_shortest_column = { CAPITAL($column) } ist mit { $count } Zeilen die kürzeste. Dies ist eine davon.
watch_one_row = { CAPITAL($column) } hat nur noch diese Zeile, also werden deren Spalten abgedeckt.
watch_no_row = { CAPITAL($column) } hat keine Zeile mehr, die sie abdeckt.
watch_covered = Ihre Zeile deckt { SPELLED($count) } Spalten ab. Alle anderen Zeilen darin werden ausgehängt.
watch_uncovered = Ihre Spalten werden wieder frei, und deren Zeilen werden wieder eingehängt.

watch_running_line = Läuft: { $line }
watch_stack = Stapel
watch_stack_empty = leer
watch_stack_entry = { $cell } = { $digit }
watch_stack_more = { $count } mehr
watch_stack_described = Versuchsstapel: { $guesses }

watch_steps = Schritte
watch_guesses = Versuche
watch_deductions = Folgerungen
watch_rejections = Verworfen
watch_backtracks = Rücknahmen
watch_solutions = Lösungen

legend_guess = Versuch
legend_deduction = Folgerung
legend_blocks = sperrt
legend_taken_back = Rücknahme
legend_tried = versucht
legend_rejected = verworfen

compare_time = Zeit
compare_note = { $count ->
    [one] Jeder läuft bis zur ersten Lösung, höchstens { $count } Sekunde. Die Balken sind logarithmisch: Jede Kerbe ist das Zehnfache der vorigen. Klicke auf eine Zeile, um zuzusehen.
   *[other] Jeder läuft bis zur ersten Lösung, höchstens { $count } Sekunden. Die Balken sind logarithmisch: Jede Kerbe ist das Zehnfache der vorigen. Klicke auf eine Zeile, um zuzusehen.
}
compare_solved = gelöst
compare_unsolvable = keine Lösung
compare_unfinished = nicht fertig
compare_running = läuft…
compare_waiting = wartet
compare_at_least = { $figure }+

watch_heat_map = Heatmap
watch_counter = { $name }: { $count }
watch_busy = oft
watch_depths = jetzt { $depth }, max. { $deepest }
watch_plot_described = Tiefenverlauf: { $figures }
watch_plot = Tiefenverlauf

watch_tab = Zusehen
watch_compare_tab = Vergleich
watch_algorithm = Algorithmus: { $name }
watch_pause = Pause
watch_replay = Nochmal
watch_play = Start
watch_to_start = Zum Anfang
watch_step_back = Schritt zurück
watch_step_forward = Schritt vor
watch_to_end = Zum Ende
watch_speed_slider = Tempo
watch_speed_label = { CAPITAL($speed) }
