### French. This translation is model-made.
###
### Glossary
###   puzzle, grid, board = grille (plateau only for a board of several grids); cell = case
###   row = ligne; column = colonne; box = bloc; region = région; house = unité; digit = chiffre
###   clue = donnée; answer = réponse; note = note; candidate = candidat; hint = indice
###   conflict = conflit; mistake = erreur; repair = correction; guess = hypothèse; step = étape
###   single = singleton (nu, caché); either-or choice = alternative; dead end = impasse
###   rule = règle; cage = cage; a rule's line = tracé; jigsaw = irrégulier; setter = auteur
###   Solve = Résoudre; Check = Vérifier; Erase = Effacer; Clear = Vider; Watch = Observer
###   review = contrôle; Replay = Revoir; My puzzles = Mes grilles; checkpoint = point de reprise
###   store = base; pad = pavé; timer = chrono; seed = graine
###   shaded = surligné (grisé where a rule shades)
###
### Conventions
###   The reader is "vous". A no-break space goes before : ; ? ! % and inside guillemets.
###   A cell "vaut" a digit, and is feminine. A digit is "en" a cell, and "dans" a house.
###   Houses, rules' names and rules_digit_in carry their article ("le bloc 5"), and have either
###   gender. Never put "de" or "à" before one, and let no adjective or pronoun agree with it.
###   A rule's name is always singular.
###   Techniques, kinds and colours have no article. They follow a colon or "type", or are quoted.
###   Levels are masculine, and follow "niveau" inside a sentence.
###   SPELLED gives the masculine "un", so a feminine noun needs its own [one] variant.

language_name = Français

list_and = { $rest } et { $last }
list_or = { $rest } ou { $last }
list_of_clauses = { $rest } ; { $last }

figure_thousands = { $thousands }{ "\u00A0" }{ $units }
figure_decimal = { $whole },{ $fraction }
figure_millions = { $amount } M
figure_billions = { $amount } Md
figure_microseconds = { $amount } µs
figure_milliseconds = { $amount } ms
figure_seconds = { $amount } s
figure_spelled = { $count ->
    [0] zéro
    [1] un
    [2] deux
    [3] trois
    [4] quatre
    [5] cinq
    [6] six
    [7] sept
    [8] huit
    [9] neuf
   *[other] { $count }
}

house = { $kind ->
    [row] la ligne { $number }
    [column] la colonne { $number }
   *[box] le bloc { $number }
}
houses = { $kind ->
    [row] les lignes { $numbers }
    [column] les colonnes { $numbers }
   *[box] les blocs { $numbers }
}
conflict_of_two = le { $digit } figure deux fois dans { $house } ({ $first } et { $second })
conflict_of_many = le { $digit } figure { $count } fois dans { $house }

colour_name = { $name ->
    [yellow] rond jaune
    [green] carré vert
    [blue] triangle bleu
    [purple] losange violet
    [pink] croix rose
   *[orange] pointe orange
}
