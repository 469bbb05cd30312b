technique_heading = { CAPITAL($technique) }

technique_full_house = Letztes Feld
technique_full_house_idea = Eine Zeile, eine Spalte oder ein Block hat nur noch ein leeres Feld.
technique_hidden_single = Versteckter Einer
technique_hidden_single_idea = Eine Ziffer passt nur in ein Feld einer Zeile, einer Spalte oder eines Blocks.
technique_naked_single = Nackter Einer
technique_naked_single_idea = Für ein Feld sind alle Ziffern bis auf eine ausgeschlossen.

technique_pointing = Zeigende Kandidaten
technique_pointing_idea = In einem Block liegen alle Plätze für eine Ziffer in einer Zeile oder Spalte.
technique_claiming = Beanspruchende Kandidaten
technique_claiming_idea = In einer Zeile oder Spalte liegen alle Plätze für eine Ziffer in einem Block.

technique_naked_pair = Nacktes Paar
technique_naked_pair_idea = Zwei Felder einer Zeile, einer Spalte oder eines Blocks haben zusammen nur zwei Ziffern.
technique_naked_triple = Nackter Dreier
technique_naked_triple_idea = Drei Felder einer Zeile, einer Spalte oder eines Blocks haben zusammen nur drei Ziffern.
technique_naked_quad = Nackter Vierer
technique_naked_quad_idea = Vier Felder einer Zeile, einer Spalte oder eines Blocks haben zusammen nur vier Ziffern.
technique_hidden_pair = Verstecktes Paar
technique_hidden_pair_idea = Zwei Ziffern passen nur in dieselben zwei Felder einer Zeile, einer Spalte oder eines Blocks.
technique_hidden_triple = Versteckter Dreier
technique_hidden_triple_idea = Drei Ziffern passen nur in dieselben drei Felder einer Zeile, einer Spalte oder eines Blocks.
technique_hidden_quad = Versteckter Vierer
technique_hidden_quad_idea = Vier Ziffern passen nur in dieselben vier Felder einer Zeile, einer Spalte oder eines Blocks.

technique_finned_fish_idea = In einigen Zeilen passt eine Ziffer nur in ebenso viele Spalten, oder umgekehrt, bis auf eine „Flosse“: ein oder zwei weitere Plätze in einem Block.
technique_x_wing = X-Wing
technique_x_wing_idea = In zwei Zeilen passt eine Ziffer nur in dieselben zwei Spalten, oder umgekehrt.
technique_finned_x_wing = X-Wing mit Flosse
technique_sashimi_x_wing = Sashimi-X-Wing
technique_swordfish = Schwertfisch
technique_swordfish_idea = In drei Zeilen passt eine Ziffer nur in dieselben drei Spalten, oder umgekehrt.
technique_finned_swordfish = Schwertfisch mit Flosse
technique_sashimi_swordfish = Sashimi-Schwertfisch
technique_jellyfish = Qualle
technique_jellyfish_idea = In vier Zeilen passt eine Ziffer nur in dieselben vier Spalten, oder umgekehrt.
technique_finned_jellyfish = Qualle mit Flosse
technique_sashimi_jellyfish = Sashimi-Qualle

technique_skyscraper = Wolkenkratzer
technique_skyscraper_idea = Zwei Zeilen oder zwei Spalten haben je nur zwei Plätze für eine Ziffer, und zwei davon liegen auf einer Linie.
technique_two_string_kite = Drachen
technique_two_string_kite_idea = Eine Zeile und eine Spalte haben je nur zwei Plätze für eine Ziffer, und zwei davon liegen im selben Block.
technique_turbot_fish = Steinbutt
technique_turbot_fish_idea = Eine Ziffer hat zwei Paare von Plätzen, und ein Platz des einen Paars schließt einen des anderen aus.
technique_empty_rectangle = Leeres Rechteck
technique_empty_rectangle_idea = In einem Block liegen alle Plätze für eine Ziffer auf einer Zeile und einer Spalte, wie ein Kreuz.

technique_xy_wing = XY-Wing
technique_xy_wing_idea = Einem Feld bleiben zwei Ziffern, und jede davon erzwingt dieselbe Ziffer in einem anderen Feld.
technique_xyz_wing = XYZ-Wing
technique_xyz_wing_idea = Einem Feld bleiben drei Ziffern, und zwei davon erzwingen die dritte in einem Feld in der Nähe.
technique_w_wing = W-Wing
technique_w_wing_idea = Zwei Feldern bleiben dieselben zwei Ziffern, und die erste davon können nicht beide bekommen.

technique_unique_rectangle_idea = Vier Felder dürfen am Ende nicht nur zwei vertauschbare Ziffern enthalten, denn das Rätsel hat nur eine Lösung.
technique_unique_rectangle_1 = Eindeutiges Rechteck, Typ 1
technique_unique_rectangle_2 = Eindeutiges Rechteck, Typ 2
technique_unique_rectangle_3 = Eindeutiges Rechteck, Typ 3
technique_unique_rectangle_4 = Eindeutiges Rechteck, Typ 4
technique_unique_rectangle_5 = Eindeutiges Rechteck, Typ 5
technique_unique_rectangle_6 = Eindeutiges Rechteck, Typ 6
technique_hidden_rectangle = Verstecktes Rechteck

technique_bug_plus_one = BUG+1
technique_bug_plus_one_idea = Allen leeren Feldern bis auf eines bleiben zwei Ziffern. Nur dieses eine verhindert eine zweite Lösung.

technique_simple_colouring_idea = Paare von Plätzen für eine Ziffer hängen zusammen und teilen ihre Felder in zwei Gruppen.
technique_colour_trap = Farbfalle
technique_colour_wrap = Farbwiderspruch
technique_remote_pair = Entferntes Paar
technique_remote_pair_idea = Felder mit denselben zwei Ziffern bilden eine Kette, in der sich die Ziffern abwechseln.

technique_x_chain = X-Kette
technique_x_chain_idea = Paare von Plätzen für eine Ziffer bilden eine Kette, und an einem ihrer beiden Enden muss die Ziffer stehen.
technique_xy_chain = XY-Kette
technique_xy_chain_idea = Felder mit je zwei Ziffern bilden eine Kette, und an einem ihrer beiden Enden muss eine bestimmte Ziffer stehen.
technique_alternating_inference_chain = Alternierende Kette (AIC)
technique_alternating_inference_chain_idea = Entweder-oder-Paare bilden eine Kette, in der jedes das nächste festlegt. Eines ihrer beiden Enden muss stimmen.

technique_continuous_loop = Geschlossene Schleife
technique_continuous_loop_idea = Eine Kette aus Entweder-oder-Paaren führt zu ihrem Anfang zurück. Jede ihrer Verbindungen schließt dann Kandidaten aus.
technique_grouped_chain = Gruppierte Kette
technique_grouped_chain_idea = Eine Kette aus Entweder-oder-Paaren, in der mehrere Plätze für eine Ziffer, die auf einer Linie liegen, als einer zählen.
technique_als_chain = ALS-Kette
technique_als_chain_idea = Eine Kette aus Entweder-oder-Paaren, die durch eine Gruppe von Feldern mit nur einer überzähligen Ziffer führt. Verliert die Gruppe eine Ziffer, braucht sie alle anderen.
technique_pattern_chain = Kette mit Beinahe-Mustern
technique_pattern_chain_idea = Eine Kette aus Entweder-oder-Paaren, die durch ein Muster mit einem Kandidaten zu viel führt: beinahe ein X-Wing, ein Schwertfisch oder ein Eindeutiges Rechteck, oder zwei Gruppen von Feldern, die konkurrieren.
technique_medusa = 3D-Medusa
technique_medusa_idea = Paare von Plätzen und Felder mit je zwei Ziffern hängen zusammen und teilen ihre Kandidaten in zwei Gruppen. Die eine ist ganz richtig, die andere ganz falsch.

technique_sue_de_coq = Sue de Coq
technique_sue_de_coq_idea = Einige Felder eines Blocks und einer Zeile oder Spalte, die ihn kreuzt, haben genau so viele Ziffern, wie es Felder sind.

technique_als_xz = ALS-XZ
technique_als_xz_idea = Ein ALS („Almost Locked Set“) ist eine Gruppe von Feldern mit nur einer überzähligen Ziffer. Hier konkurrieren zwei um eine Ziffer.
technique_wxyz_wing = WXYZ-Wing
technique_wxyz_wing_idea = Vier Felder haben zusammen vier Ziffern. Ein Feld hat nur zwei und konkurriert mit den anderen drei Feldern um eine davon.
technique_death_blossom = Todesblüte
technique_death_blossom_idea = Welche Ziffer ein Feld auch bekommt: Eine Gruppe von Feldern verliert ihre einzige überzählige Ziffer. Jede dieser Gruppen enthält dann dieselbe andere Ziffer.
technique_als_xy_wing = ALS-XY-Wing
technique_als_xy_wing_idea = Ein ALS („Almost Locked Set“) ist eine Gruppe von Feldern mit nur einer überzähligen Ziffer. Hier konkurriert eine Gruppe mit zwei anderen.

technique_forcing_net_on_one_digit = Zwangsnetz mit einer Ziffer
technique_forcing_net_on_one_digit_idea = Setzt man eine Ziffer probeweise in ein Feld, erzwingt das ihre anderen Plätze, bis sie nirgends mehr hinpasst.
technique_forcing_chain = Zwangskette
technique_forcing_chain_idea = Eine probeweise gesetzte Ziffer löst Ketten aus Entweder-oder-Paaren aus, die in eine Sackgasse führen.
technique_forcing_net = Zwangsnetz
technique_forcing_net_idea = Eine probeweise gesetzte Ziffer erzwingt andere, die zusammen in eine Sackgasse führen.
technique_nested_forcing_net = Verschachteltes Zwangsnetz
technique_nested_forcing_net_idea = Eine probeweise gesetzte Ziffer führt in eine Sackgasse, mit weiteren Proben unterwegs.

technique_guess = Raten
technique_guess_idea = Keine Technik führt hier weiter. Diese Ziffer stammt aus der Lösung, ohne Beweis.

level_easy = leicht
level_medium = mittel
level_hard = schwer
level_expert = Experte
level_extreme = extrem
level_label = { CAPITAL($level) }
rating = { $level }, { $score } ({ $technique })
rating_label = { CAPITAL($level) }, { $score } ({ $technique })

technique_cage_combinations = Käfigkombinationen
technique_cage_combinations_idea = Nur wenige Kombinationen verschiedener Ziffern ergeben die Summe eines Käfigs.
technique_innies_and_outies = 45er-Regel (Innies und Outies)
technique_innies_and_outies_idea = Jede Zeile, jede Spalte und jeder Block hat dieselbe Summe, beim 9×9 ist das 45. Zieht man ihre Käfige ab, kennt man auch die Summe der Felder, die innen übrig bleiben (Innies) oder hinausragen (Outies).
technique_cage_intersection = Käfigkreuzung
technique_cage_intersection_idea = Ein Käfig kreuzt eine Zeile, eine Spalte oder einen Block. Muss eines von beiden eine Ziffer enthalten, die nur in die Kreuzung passt, gehört sie auch zum anderen.
technique_law_of_leftovers = Gesetz der Reste
technique_law_of_leftovers_idea = Einige Zeilen oder Spalten bedecken fast dieselben Felder wie ebenso viele Regionen. Die restlichen Felder beider Seiten enthalten dieselben Ziffern.
technique_common_peer = Gemeinsamer Nachbar
technique_common_peer_idea = Muss sich ein Feld von jedem Platz unterscheiden, den eine Ziffer in einer Zeile, einer Spalte oder einem Block hat, kann es diese Ziffer nicht enthalten.

technique_thermo_range = Thermometerspanne
technique_thermo_range_idea = Ein Feld eines Thermometers muss Raum für die kleineren Ziffern davor und die größeren danach lassen.
technique_arrow_sum = Pfeilsumme
technique_arrow_sum_idea = Im Kreis kann nur eine Summe stehen, die sein Pfeil ergeben kann, und der Pfeil darf nur ergeben, was in den Kreis passt.
technique_kropki_pair = Kropki-Paar
technique_kropki_pair_idea = Eine Ziffer kann nur neben einem Punkt stehen, wenn ihr Partner auf der anderen Seite stehen kann.
technique_xv_pair = XV-Paar
technique_xv_pair_idea = Nur 1+4 und 2+3 ergeben ein V. Nur 1+9, 2+8, 3+7 und 4+6 ergeben ein X.
technique_negative_constraint = Negativregel
technique_negative_constraint_idea = Sind alle Punkte oder Buchstaben vorgegeben, können zwei Nachbarn ohne solches Zeichen keine Ziffern enthalten, die eines bräuchten.
technique_non_consecutive = Nachbarn ohne Folgeziffern
technique_non_consecutive_idea = Eine Ziffer passt nicht in ein Feld, wenn jede mögliche Ziffer seines Nachbarn gleich, um eins größer oder um eins kleiner ist.
technique_inequality = Ungleichung
technique_inequality_idea = Das größere von zwei Feldern muss über der kleinsten Ziffer des anderen liegen, das kleinere unter der größten des anderen.
technique_whisper_gap = Flüsterabstand
technique_whisper_gap_idea = Nachbarn auf einer Flüsterlinie liegen weit auseinander, also wechseln sich große und kleine Ziffern ab. Eine mittlere Ziffer hat wenige Partner oder keinen.
technique_renban_run = Renban-Folge
technique_renban_run_idea = Eine Renban-Linie enthält eine lückenlose Folge von Ziffern, und nur wenige Folgen passen in ihre Felder.
technique_palindrome_mirror = Palindromspiegel
technique_palindrome_mirror_idea = Felder mit demselben Abstand zu den beiden Enden eines Palindroms sind gleich. Was das eine nicht sein kann, verliert auch das andere.
technique_between_range = Spanne der Zwischenlinie
technique_between_range_idea = Bei einer Zwischenlinie muss ein Kreis unter all ihren Ziffern liegen und der andere über allen.
technique_region_sum = Regionssumme
technique_region_sum_idea = Jeder Abschnitt einer Regionssummenlinie muss eine Summe ergeben, die auch alle anderen Abschnitte ergeben können.
technique_quadruple = Quadrupel
technique_quadruple_idea = Die Ziffern im Kreis auf einer Ecke belegen Felder ringsum, und jede braucht dort einen Platz.
technique_sandwich_sum = Sandwichsumme
technique_sandwich_sum_idea = Die Summe eines Sandwichs braucht eine bestimmte Zahl von Feldern. Das begrenzt den Abstand zwischen der kleinsten und der größten Ziffer.
technique_sum_range = Summenspanne
technique_sum_range_idea = Sind die anderen Felder einer Summe so groß oder so klein wie möglich, setzt das dem letzten Grenzen.
