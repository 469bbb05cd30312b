### German. This translation is model-made.
###
### Glossary
###   puzzle = Rätsel, board = Brett, grid = Gitter, cell = Feld, digit = Ziffer (for a child, Zahl)
###   row = Zeile, column = Spalte, box = Block, house = Einheit, region = Region, cage = Käfig
###   clue = Vorgabe, answer = Eintrag, note = Notiz, corner note = Ecknotiz, candidate = Kandidat
###   place = Platz, total = Summe, conflict = Konflikt, mistake = Fehler, repair = Korrektur
###   hint = Tipp, level = Stufe, score = Wertung, single = Einer, fin = Flosse, chain = Kette
###   guess = Versuch (the technique: Raten), deduction = Folgerung, dead end = Sackgasse
###   kind = Art, jigsaw = Freiform, setter = Autor, seed = Startwert, checkpoint = Merkpunkt
###   check = prüfen, review = Durchsicht, reveal = aufdecken, watch = zusehen, replay = Wiedergabe
###   erase = radieren, clear = leeren, delete = löschen, undo = Zurück, redo = Vorwärts
###   shaded = getönt, pad = Tastenfeld, solver = Löser, My puzzles = „Meine Rätsel“
###
### Conventions
###   The reader is "du". Cells stay "r4c7".
###   An argument is never inflected. So the name of a house or a rule has no article and no leading
###   adjective, and is the same in every case: "Zeile 4", "Block 1 und 2", "Käfig r1c1".
###   Techniques, levels, kinds and colours are nominative. They stand alone, in quotes, in brackets
###   or after a colon.
###   A cause, a conflict or a removal is a main clause. It starts small unless it starts with a noun,
###   and never starts with a cell, since CAPITAL would spoil that. It stands alone or after a colon.
###   A repair is an infinitive phrase: "die 7 in r1c3 durch 4 ersetzen".
###   SPELLED has no gender, so a count that can be 1 needs a variant of its own.

language_name = Deutsch

list_and = { $rest } und { $last }
list_or = { $rest } oder { $last }
list_of_clauses = { $rest }; { $last }

figure_thousands = { $thousands }.{ $units }
figure_decimal = { $whole },{ $fraction }
figure_millions = { $amount } Mio.
figure_billions = { $amount } Mrd.
figure_microseconds = { $amount } µs
figure_milliseconds = { $amount } ms
figure_seconds = { $amount } s
figure_spelled = { $count ->
    [0] keine
    [1] ein
    [2] zwei
    [3] drei
    [4] vier
    [5] fünf
    [6] sechs
    [7] sieben
    [8] acht
    [9] neun
   *[other] { $count }
}

house = { $kind ->
    [row] Zeile { $number }
    [column] Spalte { $number }
   *[box] Block { $number }
}
houses = { $kind ->
    [row] Zeile { $numbers }
    [column] Spalte { $numbers }
   *[box] Block { $numbers }
}
conflict_of_two = die { $digit } steht zweimal in { $house } ({ $first } und { $second })
conflict_of_many = die { $digit } steht { $count }-mal in { $house }

colour_name = { $name ->
    [yellow] gelber Kreis
    [green] grünes Quadrat
    [blue] blaues Dreieck
    [purple] violette Raute
    [pink] rosa Kreuz
   *[orange] oranger Keil
}
