kind_anti_knight = Anti-Springer
anti_knight_tool = Anti-Springer
anti_knight_name = Regel „Anti-Springer“
anti_knight_sentence = Felder, die einen Springerzug auseinanderliegen, enthalten verschiedene Ziffern.
anti_knight_broken = { $one } und { $other } liegen einen Springerzug auseinander

kind_anti_king = Anti-König
anti_king_tool = Anti-König
anti_king_name = Regel „Anti-König“
anti_king_sentence = Felder, die sich berühren, auch nur an einer Ecke, enthalten verschiedene Ziffern.
anti_king_broken = { $one } und { $other } liegen einen Königszug auseinander

kind_non_consecutive = Ohne Folgeziffern
non_consecutive_tool = Ohne Folgeziffern
non_consecutive_name = Regel „Ohne Folgeziffern“
non_consecutive_sentence = Ziffern mit einer gemeinsamen Kante unterscheiden sich nie um 1.
non_consecutive_broken = { $one } und { $other } sind Nachbarn und folgen aufeinander

kind_disjoint_groups = Positionsgruppen
disjoint_groups_tool = Positionsgruppen
disjoint_groups_name = Regel „Positionsgruppen“
disjoint_group_name = Positionsgruppe { $cell }
disjoint_groups_sentence = Felder an derselben Position in ihren Blöcken enthalten verschiedene Ziffern.
disjoint_groups_need_boxes = Positionsgruppen brauchen eine Gittergröße mit Blöcken

kind_parity = Gerade-Ungerade
parity_tool = { $is_odd ->
    [true] Ungerades Feld
   *[false] Gerades Feld
}
parity_name = { $is_odd ->
    [true] Kreis { $cell } (ungerade)
   *[false] Quadrat { $cell } (gerade)
}
parity_sentence = { $is_odd ->
    [true] Eine Ziffer auf einem grauen Kreis ist ungerade.
   *[false] Eine Ziffer auf einem grauen Quadrat ist gerade.
}
parity_broken = { $is_odd ->
    [true] Feld { $cell } muss ungerade sein, enthält aber eine { $digit }
   *[false] Feld { $cell } muss gerade sein, enthält aber eine { $digit }
}

extreme_tool = { $is_maximum ->
    [true] Maximumfeld
   *[false] Minimumfeld
}
extreme_name = { $is_maximum ->
    [true] Maximumfeld { $cell }
   *[false] Minimumfeld { $cell }
}
extreme_sentence = { $is_maximum ->
    [true] Ein getöntes Feld, dessen Zeichen nach außen zeigen, ist größer als jeder Nachbar, auf den sie zeigen.
   *[false] Ein getöntes Feld, dessen Zeichen nach innen zeigen, ist kleiner als jeder Nachbar, von dem sie wegzeigen.
}
extreme_broken = { $is_maximum ->
    [true] { $greater } ist ein Maximum und muss größer sein als { $smaller }
   *[false] { $smaller } ist ein Minimum und muss kleiner sein als { $greater }
}

kind_greater_than = Größer-als
greater_than_tool = Größer als
greater_than_advice = Ziehe vom größeren Feld zu seinem kleineren Nachbarn.
greater_than_name = Zeichen { $greater } > { $smaller }
greater_than_sentence = Ein Zeichen zwischen zwei Feldern zeigt auf die kleinere Ziffer.
greater_than_broken = { $greater } muss größer sein als { $smaller }

kind_kropki = Kropki
# Only the colour, which dot_name puts in brackets.
dot = { $is_white ->
    [true] weiß
   *[false] schwarz
}
dot_tool = { $is_white ->
    [true] Weißer Punkt
   *[false] Schwarzer Punkt
}
dot_advice = { $is_white ->
    [true] Ziehe von einem Feld zu seinem Nachbarn. Ist die Differenz nicht 1, tippe sie danach ein.
   *[false] Ziehe von einem Feld zu seinem Nachbarn. Ist der Faktor nicht 2, tippe ihn danach ein.
}
dot_name = Punkt ({ $dot }) zwischen { $cells }
dot_sentence = { $is_white ->
    [true] Ziffern mit einem weißen Punkt dazwischen unterscheiden sich um 1.
   *[false] Von zwei Ziffern mit einem schwarzen Punkt dazwischen ist eine das Doppelte der anderen.
}
dot_with_number_sentence = { $is_white ->
    [true] Ziffern mit einer { $number } im weißen Punkt dazwischen unterscheiden sich um { $number }.
   *[false] Von zwei Ziffern mit einer { $number } im schwarzen Punkt dazwischen ist eine das { $number }-Fache der anderen.
}
dot_broken = { $is_white ->
    [true] { $one } und { $other } haben einen weißen Punkt zwischen sich, unterscheiden sich aber nicht um { $number }
   *[false] { $one } und { $other } haben einen schwarzen Punkt zwischen sich, aber keine ist das { $number }-Fache der anderen
}
all_dots_tool = { $is_white ->
    [true] Alle weißen Punkte
   *[false] Alle schwarzen Punkte
}
all_dots_name = { $is_white ->
    [true] Regel „Alle weißen Punkte vorgegeben“
   *[false] Regel „Alle schwarzen Punkte vorgegeben“
}
all_dots_sentence = { $is_white ->
    [true] Nachbarn ohne Punkt dazwischen unterscheiden sich nie um { $number }.
   *[false] Von zwei Nachbarn ohne Punkt dazwischen ist keiner das { $number }-Fache des anderen.
}
all_dots_broken = { $is_white ->
    [true] { $one } und { $other } unterscheiden sich um { $number }, haben aber keinen Punkt zwischen sich
   *[false] { $one } und { $other } unterscheiden sich um den Faktor { $number }, haben aber keinen Punkt zwischen sich
}

kind_xv = XV
xv_tool = { $letter } (Summe { $total })
xv_name = Zeichen { $letter } zwischen { $cells }
xv_sentence = Ziffern mit dem Buchstaben { $letter } dazwischen ergeben zusammen { $total }.
xv_broken = { $one } und { $other } haben ein { $letter } zwischen sich, ergeben zusammen aber nicht { $total }
all_xv_tool = Alle { $letter } vorgegeben
all_xv_name = Regel „Alle { $letter } vorgegeben“
all_xv_sentence = Alle { $letter } sind vorgegeben: Nachbarn ohne Buchstaben dazwischen ergeben zusammen nie { $total }.
all_xv_broken = { $one } und { $other } ergeben zusammen { $total }, haben aber kein { $letter } zwischen sich

kind_thermo = Thermo
thermo_tool = Thermometer
thermo_advice = Ziehe von der Kugel zur Spitze. Für einen Abzweig beginne wieder an derselben Kugel.
thermo_name = Thermometer { $extent }
thermo_sentence = Auf einem Thermometer steigen die Ziffern von der Kugel aus an.
thermo_broken = { $is_falling ->
    [true] { $rule } steigt nicht an: Auf { $one } folgt { $other }
   *[false] { $rule } kann nicht ansteigen: { $one } und { $other } lassen zu wenige Ziffern für die Felder dazwischen
}
thermo_no_room = { $is_low ->
    [true] die { $digit } in { $cell } ist zu klein, um so weit von der Kugel entfernt zu stehen ({ $rule })
   *[false] die { $digit } in { $cell } ist zu groß und lässt nicht genug Ziffern für den Rest ({ $rule })
}

kind_arrow = Pfeile
arrow_tool = Pfeil
arrow_advice = Ziehe vom Kreis zur Spitze. Sollen die ersten Felder ein Oval bilden, tippe ihre Anzahl ein.
arrow_name = Pfeil von { $circle } nach { $tip }
arrow_sentence = { $is_pill ->
    [true] Die Ziffern auf einem Pfeil ergeben zusammen die Zahl in seinem Oval, nach rechts oder nach unten gelesen.
   *[false] Die Ziffern auf einem Pfeil ergeben zusammen die Ziffer in seinem Kreis.
}
arrow_incomplete = ein Pfeil braucht 1 bis { $limit } Felder in seinem Kreis und mindestens ein weiteres

kind_whispers = Flüsterlinien
whispers_tool = Flüsterlinie
whispers_advice = Ziehe die Linie entlang. Für einen anderen Abstand, etwa die 4 bei „Dutch Whispers“, tippe ihn danach ein.
whispers_name = Flüsterlinie { $extent } (Abstand { $gap })
whispers_sentence = { $is_dutch ->
    [true] Auf einer orangen Linie mit Rauten unterscheidet sich jede Ziffer um mindestens { $gap } von der nächsten.
   *[false] Auf einer grünen Linie mit Rauten unterscheidet sich jede Ziffer um mindestens { $gap } von der nächsten.
}
whispers_with_number_sentence = Auf einer grünen Linie mit der Zahl { $gap } unterscheidet sich jede Ziffer um mindestens { $gap } von der nächsten.
whispers_broken = { $one } und { $other } sind Nachbarn auf einer Flüsterlinie, unterscheiden sich aber um weniger als { $gap }

kind_renban = Renban
renban_tool = Renban
renban_name = Renban-Linie { $extent }
renban_sentence = Eine violette Linie mit Perlen enthält aufeinanderfolgende Ziffern, jede einmal und in beliebiger Reihenfolge.
renban_broken = { $rule } enthält { $low } und { $high }, die für { SPELLED($count) } aufeinanderfolgende Ziffern zu weit auseinanderliegen

kind_palindrome = Palindrom
palindrome_tool = Palindrom
palindrome_name = Palindrom { $extent }
palindrome_sentence = Eine schlichte graue Linie liest sich von beiden Enden gleich.
palindrome_broken = { $one } und { $other } liegen sich auf einem Palindrom gegenüber und müssen gleich sein

kind_between = Zwischenlinien
between_tool = Zwischenlinie
between_advice = Ziehe von einem Kreis zum anderen.
between_name = Zwischenlinie { $extent }
between_sentence = Die Ziffern auf einer Linie zwischen zwei Kreisen sind größer als die im einen Kreis und kleiner als die im anderen.
between_broken = die Ziffern auf { $rule } müssen zwischen { $one } und { $other } liegen, diese beiden ausgenommen
between_no_room = die Ziffern auf { $rule } können nicht mehr alle zwischen denen der beiden Kreise liegen

kind_region_sum = Regionssummen
region_sum_tool = Regionssumme
region_sum_name = Regionssummenlinie { $extent }
region_sum_sentence = Dicke Ränder teilen eine blaue Linie mit Querstrichen in Abschnitte, die alle dieselbe Summe haben.
region_sum_broken = { $is_full ->
    [true] { $rule } ergibt im Abschnitt bei { $high } die Summe { $least }, im Abschnitt bei { $low } aber { $most }
   *[false] { $rule } ergibt im Abschnitt bei { $high } mindestens { $least }, im Abschnitt bei { $low } aber höchstens { $most }
}

kind_quadruple = Quadrupel
quadruple_tool = Quadrupel
quadruple_advice = Ziehe über die vier Felder und tippe bis zu vier Ziffern ein.
quadruple_name = Quadrupel { $digits } rechts unten an { $cell }
quadruple_sentence = Die Ziffern in einem Kreis auf einer Ecke stehen in den vier Feldern ringsum, jede mindestens so oft wie angegeben.
quadruple_does_not_fit = ein Quadrupel braucht vier Felder und ein bis vier Ziffern des Bretts
quadruple_broken = { $count ->
    [0] { $rule } braucht noch { $digits }, hat aber kein Feld mehr frei
    [one] { $rule } braucht noch { $digits }, hat aber nur noch ein Feld frei
   *[other] { $rule } braucht noch { $digits }, hat aber nur noch { SPELLED($count) } Felder frei
}

kind_sandwich = Sandwich
sandwich_tool = Sandwich
sandwich_advice = Ziehe vom Platz der Vorgabe aus ihre Zeile oder Spalte entlang nach innen und tippe die Summe ein.
sandwich_name = { $total }er-Sandwich in { $house }
sandwich_sentence = Eine Zahl außen an einer Zeile oder Spalte ist die Summe der Ziffern zwischen deren 1 und deren { $highest }.
sandwich_not_straight = ein Sandwich verläuft entlang einer Zeile oder Spalte

kind_little_killer = Little Killer
little_killer_tool = Little Killer
little_killer_advice = Ziehe vom Platz der Vorgabe aus die Diagonale entlang und tippe die Summe ein.
little_killer_name = { $total }er-Diagonale von { $start } nach { $way }
little_killer_way = { $is_down ->
    [true] { $is_right ->
        [true] rechts unten
       *[false] links unten
    }
   *[false] { $is_right ->
        [true] rechts oben
       *[false] links oben
    }
}
little_killer_sentence = Eine Zahl mit Pfeil außerhalb des Gitters ist die Summe der Diagonale, in die der Pfeil zeigt.
little_killer_not_diagonal = ein Little Killer verläuft entlang einer Diagonale

sum_cage_tool = Käfig mit Doppelten
sum_cage_advice = Ziehe über seine Felder und tippe ihre Summe ein.
sum_cage_name = Käfig { $cell } (={ $total })
sum_cage_sentence = Hat die Summe eines Käfigs ein =, ergeben seine Ziffern diese Summe und dürfen sich wiederholen, wo keine andere Regel es verbietet.

hidden_rule_drawings = es enthält Formen oder Farben, die Ninefold nicht lesen kann
hidden_rule_other_solution = die Lösung in seiner Datei ist nicht die eindeutige Lösung der gelesenen Regeln
hidden_rule_no_single_solution = es hat einen Begleittext, und die gelesenen Regeln ergeben keine eindeutige Lösung
hidden_rule = { $has_solution ->
    [true] dieses Rätsel hat vielleicht eine Regel, die hier nicht gespielt wird, denn { $sign }. Einträge werden an der Lösung aus der Datei gemessen
   *[false] dieses Rätsel hat vielleicht eine Regel, die hier nicht gespielt wird, denn { $sign }. Alle Aussagen dazu gelten nur für die gelesenen Regeln
}
