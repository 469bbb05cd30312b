step_places = { $cell } ist { $digit }
step_rules_out = streicht { $digits } in { $cells }
step_rules_out_in_many = { $count ->
    [one] streicht { $digits } in { $count } Feld
   *[other] streicht { $digits } in { $count } Feldern
}

lesson_look_at = Sieh dir { $place } an.
lesson_look_for_digit = Sieh nach, wo die { $digit } stehen kann. Beginne mit { $place }.

lesson_options = { $cell } kann nur { $digits } sein.
lesson_options_in = In { $cells } ({ $houses }) kann nur { $digits } stehen.
lesson_same_options = { $cells } können jeweils nur { $digits } sein.
lesson_places = { $count ->
    [one] In { $house } ist { $cells } der einzige Platz für die { $digit }.
   *[other] In { $house } sind { $cells } die einzigen Plätze für die { $digit }.
}
# $cells may be one cell or several, so it is not the subject.
lesson_removal = in { $cells } kann keine { $digits } stehen
lesson_in_short = { $summary } Hier die Begründung.
lesson_so = Daraus folgt: { CAPITAL($removals) }.
lesson_either_way = So oder so gilt: { CAPITAL($removals) }.
lesson_so_is = Also steht in { $cell } die { $digit }.
lesson_so_cannot_be = Also kann in { $cell } keine { $digit } stehen.

lesson_one_of = In jedem Fall steht in { $cells } eine { $digit }.
lesson_sees_through = { $target } teilt sich { $houses }, kann also keine { $digit } sein.
lesson_shared_house = { $kind ->
    [row] eine Zeile mit { $cell }
    [column] eine Spalte mit { $cell }
   *[box] einen Block mit { $cell }
}
lesson_shared_named_house = { $house } mit { $cell }
lesson_sees_both = { $count ->
    [one] { $targets } teilt sich mit beiden Zeile, Spalte oder Block, kann also keine { $digit } sein.
   *[other] { $targets } teilen sich jeweils mit beiden Zeile, Spalte oder Block, können also keine { $digit } sein.
}
lesson_sees_all = { $count ->
    [one] { $targets } teilt sich mit jedem dieser Felder Zeile, Spalte oder Block, kann also keine { $digit } sein.
   *[other] { $targets } teilen sich jeweils mit jedem dieser Felder Zeile, Spalte oder Block, können also keine { $digit } sein.
}

lesson_full_house = { CAPITAL($house) } hat ein leeres Feld, und es fehlt nur die { $digit }.
# Every digit takes the same article.
lesson_house_needs = { CAPITAL($house) } braucht irgendwo { $value ->
   *[other] eine
} { $digit }.
lesson_digit_blocks = Die { $digit } in { $source } verbietet eine weitere in { $cells }.
lesson_places_ruled_out = In { $cells } ist sie schon ausgeschlossen.
lesson_one_place_left = In { $house } bleibt also nur ein Platz: { $cell } ist { $digit }.
lesson_cell_cannot_repeat = { $cell } darf keine Ziffer aus seiner Zeile, seiner Spalte oder seinem Block wiederholen.
lesson_house_has = { CAPITAL($house) } enthält schon { $digits }.
lesson_digits_ruled_out = Es ist schon bekannt, dass das Feld keine { $digits } ist.
lesson_one_digit_left = Es bleibt also nur eine Ziffer: { $cell } ist { $digit }.

plain_which_is_missing = Welche Zahl fehlt?
plain_where = Wohin passt die { $digit }?
plain_which_fits = Welche Zahl passt?
plain_look_at = { $kind ->
    [row] Schau dir die farbige Zeile an.
    [column] Schau dir die farbige Spalte an.
   *[box] Schau dir den farbigen Block an.
}
plain_look_at_cell = Schau dir das markierte Feld an.
plain_full_house = { $kind ->
    [row] Eine Zeile braucht jede Zahl einmal. Hier fehlt nur noch die { $digit }.
    [column] Eine Spalte braucht jede Zahl einmal. Hier fehlt nur noch die { $digit }.
   *[box] Ein Block braucht jede Zahl einmal. Hier fehlt nur noch die { $digit }.
}
plain_hidden_single = { $kind ->
    [row] In dieser Zeile fehlt noch die { $digit }.
    [column] In dieser Spalte fehlt noch die { $digit }.
   *[box] In diesem Block fehlt noch die { $digit }.
} { $count ->
    [0] Dort ist nur ein Feld frei.
    [one] In ein Feld mit Kreuz darf sie nicht: Dann wäre sie in derselben Zeile, derselben Spalte oder demselben Block wie die markierte { $digit }.
   *[other] In ein Feld mit Kreuz darf sie nicht: Dann wäre sie in derselben Zeile, derselben Spalte oder demselben Block wie eine markierte { $digit }.
}
plain_naked_single = In seiner Zeile, seiner Spalte und seinem Block gibt es schon { $digits }. Diese Zahlen passen also nicht.
plain_goes_here = Also kommt die { $digit } in das grüne Feld.

lesson_intersection = Sie liegen alle auch in { $house }. Also bekommt { $house } die { $digit } auf einem dieser Plätze.
lesson_intersection_result = Für die anderen Felder dort bleibt keine übrig: { CAPITAL($removals) }.

lesson_naked_subset = Das sind { SPELLED($count) } Ziffern für { SPELLED($count) } Felder, also brauchen diese Felder sie alle auf.
lesson_naked_subset_result = Für die anderen Felder dort bleibt keine davon übrig: { CAPITAL($removals) }.
lesson_hidden_subset_places = In { $house } sind { $cells } die einzigen Plätze für { $digits }.
lesson_hidden_subset = Das sind { SPELLED($count) } Felder für { SPELLED($count) } Ziffern, also füllen diese Ziffern sie alle.
lesson_hidden_subset_result = Für andere Ziffern bleibt dort kein Platz: { CAPITAL($removals) }.

lesson_fish_places = In { $base } passt die { $digit } nur an die Kreuzungen mit { $cover }.
lesson_fish_supply = { $kind ->
    [row] Jede der { SPELLED($count) } Zeilen braucht ihre { $digit }, jede in einer anderen Spalte. Zusammen liefern sie also die { $digit } für { $cover }.
   *[column] Jede der { SPELLED($count) } Spalten braucht ihre { $digit }, jede in einer anderen Zeile. Zusammen liefern sie also die { $digit } für { $cover }.
}
lesson_fish_result = { $kind ->
    [row] Kein anderes Feld dieser Spalten bekommt eine: { CAPITAL($removals) }.
   *[column] Kein anderes Feld dieser Zeilen bekommt eine: { CAPITAL($removals) }.
}
lesson_finned_fish_places = In { $base } passt die { $digit } nur an die Kreuzungen mit { $cover } sowie in { $fins }.
lesson_fin_true = Steht in { $fins } eine { $digit }, ist das die { $digit } von { $house }. Dann steht sie nicht in { $targets }.
lesson_fin_false = { $kind ->
    [row] Andernfalls brauchen die { SPELLED($count) } Zeilen { SPELLED($count) } verschiedene Spalten. Sie liefern dann die { $digit } für { $cover }, und wieder bleibt keine für { $targets }.
   *[column] Andernfalls brauchen die { SPELLED($count) } Spalten { SPELLED($count) } verschiedene Zeilen. Sie liefern dann die { $digit } für { $cover }, und wieder bleibt keine für { $targets }.
}

lesson_turbot = { $cells } können nicht beide { $digit } sein, denn beide liegen in { $shared }. Also steht die { $digit } von { $first } oder die von { $second } auf ihrem anderen Platz.

lesson_empty_rectangle = In { $block } liegt jeder Platz für die { $digit } in { $near_line } oder { $target_line }.
lesson_empty_rectangle_far = Steht die { $digit } in { $cell }, dann nicht in { $target }: Beide liegen in { $line }.
lesson_empty_rectangle_near = Steht die { $digit } in { $cell }, fällt { $near_line } für { $block } weg. Seine { $digit } kommt dann in { $target_line }, und wieder ist { $target } keine { $digit }.

lesson_wing = Bekommt { $cell } die { $shared } von { $house }, bleibt für { $other } nur die { $digit }.

lesson_rectangle = { $cells } bilden ein Rechteck in zwei Blöcken, das sich mit { $one } und { $other } füllen ließe.
lesson_rectangle_swap = Dann könnten { $one } und { $other } die Plätze tauschen, und es gäbe eine zweite Lösung. Dieses Rätsel hat nur eine, also steht in mindestens einer Ecke eine andere Ziffer.
lesson_rectangle_bare = Diese Ecke ist nicht { $cells }, denn dort passt nichts anderes.
lesson_rectangle_one_roof = Bleibt nur { $cell }. Daraus folgt: { CAPITAL($removals) }.
lesson_rectangle_same_extra = In die übrigen Ecken passt sonst nur die { $digit }.
lesson_rectangle_extras = Also steht in { $cells } eine { $digits }.
lesson_rectangle_subset = Zusammen mit { $cells } sind das { SPELLED($count) } Felder in { $house }, für die es nur { $digits } gibt. Sie brauchen diese Ziffern auf.
lesson_rectangle_held = Stünde in { $cells } eine { $digit }, ergäben sich nacheinander die anderen drei Ecken, jede als { $one } oder { $other }. Die ließen sich dann tauschen. Daraus folgt: { CAPITAL($removals) }.

lesson_bug_odd_cell = { $cell } kann nur { $digits } sein. Jedem anderen leeren Feld bleiben genau zwei Ziffern.
lesson_bug_odd_digit = Die { $digit } hat in { $houses } je drei Plätze. Sonst hat jede fehlende Ziffer in jeder Zeile, jeder Spalte und jedem Block zwei Plätze.
lesson_bug_second_solution = Ohne die { $digit } in { $cell } käme alles paarweise vor. Aus jeder Lösung entstünde dann eine zweite, indem man jedem dieser Felder seine andere Ziffer gibt.
lesson_bug_result = Dieses Rätsel hat nur eine Lösung, also steht in { $cell } die { $digit }. Das heißt: { CAPITAL($removals) }.

lesson_colour_first_pair = In { $house } steht die { $digit } entweder in { $one } oder in { $other }.
lesson_colour_next_pair = In { $house } steht sie entweder in { $one } oder in { $other }.
lesson_colour_groups = Jedes Paar legt das nächste fest, also gibt es nur zwei Möglichkeiten. Die { $digit } steht entweder in { $cells } oder aber in { $others }.
lesson_colour_trap = Ein Feld, das sich mit beiden Gruppen Zeile, Spalte oder Block teilt, geht so oder so leer aus: { CAPITAL($removals) }.
lesson_colour_wrap = Bei einer dieser Möglichkeiten steht die { $digit } zweimal in { $house }. Daraus folgt: { CAPITAL($removals) }.
lesson_remote_pair_groups = Liegen zwei davon in einer Zeile, einer Spalte oder einem Block, müssen sie verschieden sein. Also steht die eine Ziffer in { $cells }, die andere in { $others }.

lesson_colour_summary = { $is_trap ->
    [true] Einige Entweder-oder-Paare hängen so zusammen, dass es für alle nur zwei Möglichkeiten gibt. Manche Kandidaten fallen bei beiden weg.
   *[false] Einige Entweder-oder-Paare hängen so zusammen, dass es für alle nur zwei Möglichkeiten gibt. Eine davon geht nicht auf.
}

lesson_medusa_ways = Jede Wahl legt die nächste fest, also gibt es nur zwei Möglichkeiten. Die erste setzt { $first }. Die zweite setzt { $second }.
lesson_medusa_trap = Die erste Möglichkeit setzt { $one }, die zweite { $other }. So oder so kann in { $cell } keine { $digit } stehen.
lesson_medusa_clash = { $way ->
    [1] Aber die erste Möglichkeit setzt sowohl { $one } als auch { $other }, und beides zugleich geht nicht.
   *[2] Aber die zweite Möglichkeit setzt sowohl { $one } als auch { $other }, und beides zugleich geht nicht.
}
lesson_medusa_empties = { $way ->
    [1] Aber die erste Möglichkeit setzt { $causes }, und damit bleibt keine Ziffer für { $cell }.
   *[2] Aber die zweite Möglichkeit setzt { $causes }, und damit bleibt keine Ziffer für { $cell }.
}
lesson_medusa_wrap = Also ist alles an dieser Möglichkeit falsch: { CAPITAL($removals) }.

# A claim has no verb. The sentence that takes it supplies "steht".
lesson_chain_claim = { $is_group ->
    [true] die { $digit } in einem der Felder { $cells }
   *[false] die { $digit } in { $cells }
}
lesson_chain_start = { $is_group ->
    [true] Angenommen, in keinem der Felder { $cells } steht eine { $digit }.
   *[false] Angenommen, in { $cells } steht keine { $digit }.
}
lesson_chain_forbids = { $is_group ->
    [true] Also steht in keinem der Felder { $cells } eine { $digit }.
   *[false] Also steht in { $cells } keine { $digit }.
}
lesson_chain_forbids_in_house = { $is_group ->
    [true] Also steht in keinem der Felder { $cells } (ebenfalls in { $house }) eine { $digit }.
   *[false] Also steht in { $cells } (ebenfalls in { $house }) keine { $digit }.
}
lesson_chain_forces_in_cell = Dann bleibt dort nur die { $digit }.
lesson_chain_forces_in_house = { $is_group ->
    [true] Dann steht die { $digit } von { $house } in { $cells }, ihren einzigen anderen Plätzen.
   *[false] Dann steht die { $digit } in { $cells }, ihrem einzigen anderen Platz in { $house }.
}
lesson_chain_forces_in_set = Für { $set } in { $house } bleiben dann nur { $digits }. Diese { SPELLED($count) } Felder brauchen alle { SPELLED($count) }, also steht in { $cells } eine { $digit }.
lesson_chain_forces = Dann steht { $claim }.
lesson_chain_two_sets = Für { $ties } ist jeweils nur in einer der beiden Gruppen Platz. Zusammen konnten die Gruppen daher nur eine Ziffer entbehren, und die ist jetzt weg.
lesson_chain_fish = { CAPITAL($base) } brauchen { SPELLED($count) }mal die { $digit }, und die passt nur in { $cover }, jeweils einmal. Eine davon fällt jetzt weg, also bekommen die übrigen je eine.
lesson_chain_rectangle = Stünden in { $cells } nur { $one } und { $other }, könnten diese die Plätze tauschen, und es gäbe eine zweite Lösung. Also steht in mindestens einer Ecke eine andere Ziffer.
lesson_chain_ends = Also steht { $start } oder andernfalls { $end }.
lesson_chain_in_one_cell = So oder so ist dort kein Platz für eine andere Ziffer: { CAPITAL($removals) }.
lesson_chain_across = Im einen Fall steht in { $cell } die { $held }, im anderen steht die { $digit } von { $house } woanders. So oder so kann in { $cell } keine { $digit } stehen.
lesson_chain_summary = Eine Kette aus { $count } Entweder-oder-Paaren zeigt: Es steht { $start } oder andernfalls { $end }.
lesson_loop_closes = Es können nicht zugleich { $end } und { $start } stehen. Die Kette schließt sich also zu einer Schleife, und der Schluss gilt von jeder ihrer Stellen aus.
lesson_loop_result = Entweder steht { $one } oder aber { $other }. Daraus folgt: { CAPITAL($removals) }.
lesson_loop_summary = { $count } Entweder-oder-Paare bilden eine Schleife, in der jedes das nächste festlegt. Wo zwei aufeinandertreffen, stimmt eine der beiden Ziffern dort.
lesson_notation_loop = Schleife

lesson_sue_de_coq_centre = In { $cells }, wo sich { $line } und { $block } kreuzen, kann nur { $digits } stehen.
lesson_sue_de_coq_count = Das sind { SPELLED($count) } Felder mit { SPELLED($count) } Ziffern. Keine Ziffer kann zweimal vorkommen, denn ihre Plätze liegen alle in { $line } oder alle in { $block }. Also kommt jede vor.
lesson_sue_de_coq_result = Diese Felder bekommen die { $line_digits } von { $line } und die { $block_digits } von { $block }: { CAPITAL($removals) }.

lesson_als_lone_cell = { $rank ->
    [1] Die erste Gruppe ist allein { $cell }, wo nur { $digits } stehen kann.
    [2] Die zweite Gruppe ist allein { $cell }, wo nur { $digits } stehen kann.
   *[3] Die dritte Gruppe ist allein { $cell }, wo nur { $digits } stehen kann.
}
lesson_als_group = { $rank ->
    [1] Die erste Gruppe besteht aus { $cells } in { $house }.
    [2] Die zweite Gruppe besteht aus { $cells } in { $house }.
   *[3] Die dritte Gruppe besteht aus { $cells } in { $house }.
}
lesson_als_group_digits = Diese { SPELLED($count) } Felder können nur { $digits } sein, brauchen also alle diese Ziffern bis auf eine.
lesson_als_tie = Steht die { $digit } in { $cells }, dann nicht in { $others }, denn diese Felder liegen alle in { $house }.
lesson_als_one_tie = Also muss eine Gruppe ohne die { $digit } auskommen und braucht dann alle ihre anderen Ziffern.
lesson_als_two_ties = Also teilen die beiden Gruppen { $digits } unter sich auf, und jede braucht alle ihre anderen Ziffern.
lesson_als_two_ties_result = Ein Feld, das sich mit allen dortigen Plätzen einer Ziffer Zeile, Spalte oder Block teilt, geht leer aus: { CAPITAL($removals) }.
lesson_als_wing = Die zweite Gruppe braucht die { $one } oder die { $other }. Das nimmt der ersten oder der dritten eine Ziffer, und diese Gruppe braucht dann alle ihre anderen.

lesson_blossom_petal = Steht die { $tie } in { $stem }, dann nicht in { $lost }. Die Gruppe braucht dann alle ihre anderen Ziffern, also steht in { $cells } eine { $digit }.
lesson_blossom_summary = Jede Ziffer von { $stem } nimmt einer Gruppe von Feldern die überzählige Ziffer, sodass diese Gruppe die { $digit } enthalten muss. In jedem Fall steht in { $cells } eine { $digit }.

lesson_digit_taken = In { $house } steht die { $digit } schon in { $holder }.
lesson_suppose = Angenommen, in { $cell } steht die { $digit }.
lesson_now_suppose = Nimm nun an, in { $cell } steht die { $digit }.
lesson_digit_in = { $digit } in { $cell }
# Dative: it always follows "mit".
lesson_no_digit_in = keiner { $digit } in { $cell }
lesson_forced_digit = { $cell } kann nur { $digit } sein.
lesson_forced_digit_with = Mit { $causes } bleibt für { $cell } nur die { $digit }.
lesson_forced_place = Die { $digit } von { $house } kann nur in { $cell } stehen.
lesson_forced_place_with = Mit { $causes } kann die { $digit } von { $house } nur in { $cell } stehen.
# These two and lesson_no_way_left are accusative: they always follow "es gibt" or "es gäbe".
lesson_no_digit_left = keine Ziffer mehr für { $cell }
lesson_no_place_left = keinen Platz mehr für die { $digit } in { $house }
lesson_dead_end = Aber es gibt { $lack }.
lesson_dead_end_with = Aber mit { $causes } gibt es { $lack }.
lesson_same_dead_end = In dieselbe Sackgasse gerät man mit { $causes }. Daraus folgt: { CAPITAL($removals) }.
lesson_refutation_summary = { $count ->
    [one] Stünde in { $cell } die { $digit }, würde ein Schritt in eine Sackgasse führen: Es gäbe { $lack }.
   *[other] Stünde in { $cell } die { $digit }, würden { $count } Schritte in eine Sackgasse führen: Es gäbe { $lack }.
}
lesson_inner_trial_fails = Nun kann in { $cell } keine { $digit } stehen: Das würde { $forced } erzwingen, und es gäbe { $lack }.
lesson_inner_trial_fails_at_once = Nun kann in { $cell } keine { $digit } stehen, sonst gäbe es { $lack }.

lesson_guess_options = { $cell } kann nur { $digits } sein, und keine Technik kann das entscheiden.
lesson_guess = Das ist also geraten, aber richtig geraten: { $cell } ist { $digit }.

lesson_cell_cannot_repeat_in_variant = { $cell } darf keine Ziffer aus einer Zeile, Spalte oder anderen Gruppe wiederholen, zu der es gehört.
lesson_would_break = Mit { $digit } in { $cell } entsteht ein Konflikt: { CAPITAL($conflict) }.
lesson_digit_blocks_by_rule = Wegen { $rules } verbietet die { $digit } in { $source } eine weitere in { $cells }.
lesson_rule_forbids = { CAPITAL($rule) } erlaubt keine { $digits }.
lesson_rule_applies = { $is_whole ->
    [true] Sieh dir das an: { $rule }.
   *[false] Sieh dir { $cells } an. Hier gilt: { $rule }.
}
lesson_cell_is = { $cell } ist { $digit }
lesson_cell_can_be = { $cell } kann { $digits } sein
lesson_rule_has = Im Moment gilt: { $states }.
lesson_way = { $count ->
    [one] { $digits }
   *[other] ({ $digits })
}
lesson_ways = { $count ->
    [one] Damit die Regel erfüllt ist, kann { $cells } nur { $ways } sein.
   *[other] In dieser Reihenfolge können { $cells } nur { $ways } sein.
}
lesson_thermo_range = Jede Ziffer ist größer als die vorige. Von der Kugel an sind sie also mindestens { $lowest }. Höchstens sind sie { $highest }.
lesson_sum_range = Die Summe aus { $cells } ist mindestens { $least } und höchstens { $most }.
lesson_sandwich = { $fewest ->
    [0] Bei dieser Summe stehen die beiden direkt nebeneinander.
   *[other] { $are_listed ->
        [true] Die Ziffern dazwischen können nur { $fillings } sein. Das zeigt, wie weit die beiden auseinanderstehen.
       *[false] Diese Summe braucht mindestens { $fewest ->
            [one] ein Feld
           *[other] { SPELLED($fewest) } Felder
        } dazwischen.
    }
}
lesson_try_each = { $count ->
    [one] Eine Ziffer kann nur in einem Feld bleiben, wenn eine Ziffer des anderen Feldes zu ihr passt.
   *[other] Eine Ziffer kann nur in einem Feld bleiben, wenn die anderen Felder die Regel dann noch erfüllen können.
}
lesson_always_used = Die { $digit } ist immer dabei, also steht in { $cells } eine { $digit }.
lesson_claimed_by_rule = Sie gehören alle zu { $rule }. Diese { $digit } muss also dort vorkommen.
lesson_common_peer = { $target } muss sich von { $cells } unterscheiden. Welcher Platz auch stimmt: In { $target } kann keine { $digit } stehen.
lesson_differs_by = { $cell } (wegen { $rule })
lesson_leftovers_houses = { $count ->
    [one] { CAPITAL($lines) } enthält jede Ziffer einmal, ebenso { $regions }.
   *[other] { CAPITAL($lines) } enthalten zusammen jede Ziffer { SPELLED($count) }mal, ebenso { $regions }.
}
lesson_leftovers = Nimm die gemeinsamen Felder weg. Die Reste müssen übereinstimmen: Was in { $innies } steht, steht auch in { $outies }, und umgekehrt.
lesson_leftovers_lack = Eine { $digits } kann nicht in { $cells } stehen, also auch nicht auf der anderen Seite: { CAPITAL($removals) }.
lesson_leftovers_hold = In { $cells } steht eine { $digit }, also auch eine auf der anderen Seite, in { $holders }.
lesson_rule_covers = { CAPITAL($rule) } umfasst { $cells }.
lesson_others_hold = { $count ->
    [one] Das andere Feld enthält { $digits }.
   *[other] Die anderen Felder enthalten { $digits }.
}
lesson_combinations = Mit den übrigen Kandidaten können die Ziffern nur { $combinations } sein.
lesson_many_combinations = Mit den übrigen Kandidaten ergeben { $count } Kombinationen von Ziffern diese Summe.
lesson_combinations_must_fit = Eine Ziffer einer Kombination passt nur dann in ein Feld, wenn der Rest in die anderen Felder passt.
lesson_total_out_of_reach = Bei manchen Kandidaten könnten die anderen Felder die Differenz nicht ausgleichen.
lesson_sees_holders = Ein Feld, das sich von all diesen unterscheiden muss, geht leer aus: { CAPITAL($removals) }.
lesson_houses_total = { $count ->
    [one] { CAPITAL($houses) } enthält jede Ziffer einmal und hat daher die Summe { $total }.
   *[other] { CAPITAL($houses) } haben je die Summe { $each }, zusammen also { $total }.
}
lesson_innies = Die Käfige, die ganz darin liegen, ergeben { $caged } und lassen nur { $inside } frei.
lesson_outies = Die Käfige dort ergeben { $caged } und ragen nur mit { $outside } hinaus.
lesson_innies_and_outies = Käfige, die zusammen { $caged } ergeben, bedecken alles außer { $inside } und ragen mit { $outside } hinaus.
lesson_equation = Also gilt: { $equation }.
lesson_implied_sum_name = Summe „{ $houses }“ ({ $equation })
lesson_merged_sum_name = Gesamtsumme „{ $rules }“
lesson_no_way_left = keine gültige Belegung mehr für { $rule }
lesson_rule_removes = Wegen { $rule } gilt: { CAPITAL($removals) }.
lesson_rule_removes_with = Mit { $causes } gilt wegen { $rule }: { CAPITAL($removals) }.
