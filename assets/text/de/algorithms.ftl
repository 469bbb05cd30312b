algorithm_naive = Naiv
algorithm_naive_summary = Füllt alle leeren Felder und testet erst dann das ganze Gitter
algorithm_naive_idea = Füllt alle leeren Felder und testet erst dann das ganze Gitter. Scheitert das, zählt er wie ein Kilometerzähler zum nächsten Gitter weiter.

algorithm_backtracking = Backtracking
algorithm_backtracking_summary = Setzt die kleinste passende Ziffer ins erste leere Feld
algorithm_backtracking_idea = Setzt die kleinste passende Ziffer ins erste leere Feld. Passt keine, geht es zum letzten Versuch zurück und nimmt die nächste Ziffer.

algorithm_forward_checking = Forward Checking
algorithm_forward_checking_summary = Führt beim Raten Buch über die Kandidaten aller leeren Felder
algorithm_forward_checking_idea = Führt beim Raten Buch über die Kandidaten aller leeren Felder. Es kehrt um, sobald irgendein Feld, auch weit voraus, keinen mehr hat.

algorithm_mrv = Wenigste Kandidaten
algorithm_mrv_summary = Rät im Feld mit den wenigsten Kandidaten („Minimum Remaining Values“)
algorithm_mrv_idea = Bekannt als MRV: Rät im Feld mit den wenigsten Kandidaten. Dort stimmt ein Versuch am ehesten, und ein falscher scheitert am schnellsten.

algorithm_propagation = Propagation
algorithm_propagation_summary = Füllt jedes Feld mit nur einem Kandidaten und setzt jede Ziffer mit nur einem Platz in einer Einheit
algorithm_propagation_idea = Füllt jedes Feld mit nur einem Kandidaten und setzt jede Ziffer mit nur einem Platz in einer Einheit. Geraten wird erst, wenn beides nicht mehr geht.

algorithm_dancing_links = Dancing Links
algorithm_dancing_links_summary = Knuths Algorithmus X erfüllt jede Bedingung einmal: eine Ziffer je Feld, ein Platz je Ziffer
algorithm_dancing_links_idea = Die Matrix hat eine Zeile je Ziffer und Feld und eine Spalte je Bedingung, etwa „Block 1 braucht eine 4“. Gewählt werden Zeilen, die jede Spalte einmal abdecken.

## A line of pseudocode has room for about 28 letters.

code_solve = löse():
code_if_full = wenn Gitter voll: fertig
code_test = wenn Gitter voll: teste es
code_if_stuck = wenn Feld blockiert: zurück
code_if_single = solange Einer da: setze ihn
code_first_cell = nimm das erste leere Feld
code_fewest = nimm das knappste Feld
code_each_digit = für jede Ziffer:
code_each_candidate = für jeden Kandidaten:
code_if_blocked = wenn Konflikt: nächste
code_place = setze ein, und löse()
code_take_back = nimm zurück
code_if_covered = wenn alles gedeckt: fertig
code_shortest_column = nimm die kürzeste Spalte
code_if_no_row = wenn keine Zeile: zurück
code_if_one_row = wenn eine: decke ab, weiter
code_each_row = für jede ihrer Zeilen:
code_cover = decke ab, und löse()
code_uncover = gib wieder frei

algorithm_hopeless = „Naiv“ wird zu Lebzeiten nicht fertig
algorithm_slow = „Naiv“ braucht hierfür lange
algorithm_grids = { $cells ->
    [one] { $cells } leeres Feld ergibt { $power } Gitter, etwa { $about }.
   *[other] { $cells } leere Felder ergeben { $power } Gitter, etwa { $about }.
}
algorithm_time = { $unit ->
    [years] Bei zehn Millionen pro Sekunde sind das { $amount } Jahre.
    [days] Bei zehn Millionen pro Sekunde sind das { $amount } Tage.
    [hours] Bei zehn Millionen pro Sekunde sind das { $amount } Stunden.
   *[minutes] Bei zehn Millionen pro Sekunde sind das { $amount } Minuten.
}
algorithm_scientific = { $factor }{ "\u00A0" }×{ "\u00A0" }{ $power }

algorithm_knows_only_houses = die Lehrbuch-Algorithmen kennen nur Zeilen, Spalten und andere Gruppen, die jede Ziffer einmal enthalten, dieses Rätsel hat aber weitere Regeln ({ $kind })
