step_places = { $cell } vaut { $digit }
step_rules_out = élimine { $digits } en { $cells }
step_rules_out_in_many = { $count ->
    [one] élimine { $digits } dans { $count } case
   *[other] élimine { $digits } dans { $count } cases
}

lesson_look_at = Regardez { $place }.
lesson_look_for_digit = Cherchez où le { $digit } peut aller, en commençant par { $place }.

lesson_options = { $cell } ne peut valoir que { $digits }.
lesson_options_in = Dans { $houses }, il ne peut y avoir que { $digits } en { $cells }.
lesson_same_options = { $cells } ne peuvent valoir chacune que { $digits }.
lesson_places = { $count ->
    [one] Dans { $house }, la seule place pour le { $digit } est { $cells }.
   *[other] Dans { $house }, les seules places pour le { $digit } sont { $cells }.
}
# It has no verb, since $cells may be one cell or several.
lesson_removal = pas de { $digits } en { $cells }
lesson_in_short = { $summary } Voici pourquoi.
lesson_so = Donc { $removals }.
lesson_either_way = Dans les deux cas, { $removals }.
lesson_so_is = Donc { $cell } vaut { $digit }.
lesson_so_cannot_be = Donc { $cell } ne peut pas valoir { $digit }.

lesson_one_of = Dans tous les cas, il y a un { $digit } en { $cells }.
lesson_sees_through = { $target } partage { $houses }, et ne peut donc pas valoir { $digit }.
lesson_shared_house = { $kind ->
    [row] une ligne avec { $cell }
    [column] une colonne avec { $cell }
   *[box] un bloc avec { $cell }
}
lesson_shared_named_house = { $house } avec { $cell }
lesson_sees_both = { $count ->
    [one] { $targets } partage une ligne, une colonne ou un bloc avec l’une et l’autre, et ne peut donc pas valoir { $digit }.
   *[other] { $targets } partagent chacune une ligne, une colonne ou un bloc avec l’une et l’autre, et ne peuvent donc pas valoir { $digit }.
}
lesson_sees_all = { $count ->
    [one] { $targets } partage une ligne, une colonne ou un bloc avec chacune d’elles, et ne peut donc pas valoir { $digit }.
   *[other] { $targets } partagent toutes une ligne, une colonne ou un bloc avec chacune d’elles, et ne peuvent donc pas valoir { $digit }.
}

lesson_full_house = { CAPITAL($house) } n’a qu’une case vide, et il n’y manque que le { $digit }.
# The article is the same for every $value.
lesson_house_needs = Il faut { $value ->
   *[other] un
} { $digit } quelque part dans { $house }.
lesson_digit_blocks = Le { $digit } en { $source } interdit d’en mettre un en { $cells }.
lesson_places_ruled_out = Il est déjà éliminé en { $cells }.
lesson_one_place_left = Il ne reste qu’une place dans { $house } : { $cell } vaut { $digit }.
lesson_cell_cannot_repeat = { $cell } ne peut répéter aucun chiffre de sa ligne, de sa colonne ou de son bloc.
lesson_house_has = { CAPITAL($house) } contient déjà { $digits }.
lesson_digits_ruled_out = On sait déjà que la case ne vaut pas { $digits }.
lesson_one_digit_left = Il ne reste qu’un chiffre : { $cell } vaut { $digit }.

plain_which_is_missing = Quel chiffre manque ?
plain_where = Où peut aller le { $digit } ?
plain_which_fits = Quel chiffre va ici ?
plain_look_at = { $kind ->
    [row] Regardez la ligne surlignée.
    [column] Regardez la colonne surlignée.
   *[box] Regardez le bloc surligné.
}
plain_look_at_cell = Regardez la case marquée.
plain_full_house = { $kind ->
    [row] Une ligne doit avoir chaque chiffre une fois. Celle-ci les a tous, sauf le { $digit }.
    [column] Une colonne doit avoir chaque chiffre une fois. Celle-ci les a tous, sauf le { $digit }.
   *[box] Un bloc doit avoir chaque chiffre une fois. Celui-ci les a tous, sauf le { $digit }.
}
plain_hidden_single = { $kind ->
    [row] Il manque encore le { $digit } dans cette ligne.
    [column] Il manque encore le { $digit } dans cette colonne.
   *[box] Il manque encore le { $digit } dans ce bloc.
} { $count ->
    [0] Une seule case y est vide.
    [one] Il ne peut pas aller sur une croix : il serait dans la même ligne, la même colonne ou le même bloc que le { $digit } marqué.
   *[other] Il ne peut pas aller sur une croix : il serait dans la même ligne, la même colonne ou le même bloc qu’un { $digit } marqué.
}
plain_naked_single = Sa ligne, sa colonne et son bloc ont déjà { $digits } : ces chiffres ne peuvent donc pas y aller.
plain_goes_here = Le { $digit } va donc dans la case verte.

lesson_intersection = Toutes sont aussi dans { $house }, qui a donc son { $digit } dans l’une d’elles.
lesson_intersection_result = Il n’en reste pas pour ses autres cases : { $removals }.

lesson_naked_subset = Cela fait { SPELLED($count) } chiffres pour { SPELLED($count) } cases : ces cases les prennent donc tous.
lesson_naked_subset_result = Il n’en reste aucun pour les autres cases qui s’y trouvent : { $removals }.
lesson_hidden_subset_places = Dans { $house }, les seules places pour { $digits } sont { $cells }.
lesson_hidden_subset = Cela fait { SPELLED($count) } cases pour { SPELLED($count) } chiffres : ces chiffres les occupent donc toutes.
lesson_hidden_subset_result = Il n’y reste de place pour aucun autre chiffre : { $removals }.

lesson_fish_places = Dans { $base }, le { $digit } ne peut aller qu’aux croisements avec { $cover }.
lesson_fish_supply = { $kind ->
    [row] Il faut un { $digit } à chacune des { SPELLED($count) } lignes, dans une colonne différente. Ensemble, elles fournissent donc les { $digit } pour { $cover }.
   *[column] Il faut un { $digit } à chacune des { SPELLED($count) } colonnes, dans une ligne différente. Ensemble, elles fournissent donc les { $digit } pour { $cover }.
}
lesson_fish_result = { $kind ->
    [row] Aucune autre case de ces colonnes n’en reçoit : { $removals }.
   *[column] Aucune autre case de ces lignes n’en reçoit : { $removals }.
}
lesson_finned_fish_places = Dans { $base }, le { $digit } ne peut aller qu’aux croisements avec { $cover }, ainsi qu’en { $fins }.
lesson_fin_true = S’il y a un { $digit } en { $fins }, { $house } a là son { $digit }, qui n’est donc pas en { $targets }.
lesson_fin_false = { $kind ->
    [row] Sinon, il faut { SPELLED($count) } colonnes différentes aux { SPELLED($count) } lignes. Celles-ci fournissent alors les { $digit } pour { $cover }, et là encore il n’en reste pas pour { $targets }.
   *[column] Sinon, il faut { SPELLED($count) } lignes différentes aux { SPELLED($count) } colonnes. Celles-ci fournissent alors les { $digit } pour { $cover }, et là encore il n’en reste pas pour { $targets }.
}

lesson_turbot = { $cells } ne peuvent pas valoir { $digit } toutes les deux, car elles partagent { $shared }. Dans { $first } ou dans { $second }, le { $digit } prend donc son autre place.

lesson_empty_rectangle = Dans { $block }, chaque place du { $digit } est sur { $near_line } ou sur { $target_line }.
lesson_empty_rectangle_far = Si { $cell } vaut { $digit }, ce n’est pas le cas de { $target } : elles partagent { $line }.
lesson_empty_rectangle_near = Si { $cell } vaut { $digit }, { $block } ne peut pas utiliser { $near_line }. Son { $digit } va dans { $target_line }, et là encore { $target } ne vaut pas { $digit }.

lesson_wing = Si { $cell } prend le { $shared } dans { $house }, il ne reste que le { $digit } pour { $other }.

lesson_rectangle = { $cells } forment un rectangle sur deux blocs, que des { $one } et des { $other } pourraient remplir.
lesson_rectangle_swap = On pourrait alors permuter les { $one } et les { $other }, et obtenir une deuxième solution. Cette grille n’en a qu’une : l’un des coins contient donc un autre chiffre.
lesson_rectangle_bare = Ce coin n’est pas { $cells }, où rien d’autre ne convient.
lesson_rectangle_one_roof = Il reste { $cell }. Donc { $removals }.
lesson_rectangle_same_extra = Dans les autres coins, le seul autre chiffre possible est le { $digit }.
lesson_rectangle_extras = Il y a donc un { $digits } en { $cells }.
lesson_rectangle_subset = Avec { $cells }, cela fait dans { $house } { SPELLED($count) } cases qui n’ont, ensemble, que { $digits }. Elles prennent tous ces chiffres.
lesson_rectangle_held = Avec un { $digit } en { $cells }, les trois autres coins suivraient un à un, chacun valant { $one } ou { $other }. On pourrait alors les permuter. Donc { $removals }.

lesson_bug_odd_cell = { $cell } ne peut valoir que { $digits }. Toutes les autres cases vides n’ont plus que deux chiffres possibles.
lesson_bug_odd_digit = Le { $digit } a chaque fois trois places dans { $houses }. À part cela, tout chiffre manquant a deux places par ligne, par colonne et par bloc.
lesson_bug_second_solution = Sans le { $digit } de { $cell }, tout irait par deux. De toute solution, on en tirerait alors une deuxième en donnant à chacune de ces cases son autre chiffre.
lesson_bug_result = Cette grille n’a qu’une solution, donc { $cell } vaut { $digit }. Autrement dit, { $removals }.

lesson_colour_first_pair = Dans { $house }, le { $digit } est soit en { $one }, soit en { $other }.
lesson_colour_next_pair = Dans { $house }, il est soit en { $one }, soit en { $other }.
lesson_colour_groups = Chaque paire décide de la suivante : il n’y a donc que deux cas. Les { $digit } vont soit en { $cells }, soit en { $others }.
lesson_colour_trap = Une case qui partage une ligne, une colonne ou un bloc avec chacun des deux groupes perd ce chiffre dans les deux cas : { $removals }.
lesson_colour_wrap = L’un de ces cas met deux fois le { $digit } dans { $house }. Donc { $removals }.
lesson_remote_pair_groups = Deux d’entre elles dans une même ligne, une même colonne ou un même bloc doivent différer. L’un des chiffres va donc en { $cells }, et l’autre en { $others }.

lesson_colour_summary = { $is_trap ->
    [true] Plusieurs alternatives sont liées, si bien qu’il n’y a que deux façons de les trancher toutes. Certains candidats tombent dans les deux cas.
   *[false] Plusieurs alternatives sont liées, si bien qu’il n’y a que deux façons de les trancher toutes. L’une de ces façons est impossible.
}

lesson_medusa_ways = Chaque choix décide du suivant : il n’y a donc que deux cas. Le premier donne { $first }. Le second donne { $second }.
lesson_medusa_trap = Le premier cas donne { $one }, et le second { $other }. Dans les deux cas, { $cell } ne peut pas valoir { $digit }.
lesson_medusa_clash = { $way ->
    [1] Mais le premier cas donne à la fois { $one } et { $other }, ce qui est incompatible.
   *[2] Mais le second cas donne à la fois { $one } et { $other }, ce qui est incompatible.
}
lesson_medusa_empties = { $way ->
    [1] Mais le premier cas donne { $causes }, ce qui ne laisse aucun chiffre pour { $cell }.
   *[2] Mais le second cas donne { $causes }, ce qui ne laisse aucun chiffre pour { $cell }.
}
lesson_medusa_wrap = Tout est donc faux dans ce cas : { $removals }.

lesson_chain_claim = { $is_group ->
    [true] le { $digit } est en { $cells }
   *[false] { $cells } vaut { $digit }
}
lesson_chain_start = { $is_group ->
    [true] Supposons qu’il n’y ait pas de { $digit } en { $cells }.
   *[false] Supposons que { $cells } ne vaille pas { $digit }.
}
lesson_chain_forbids = { $is_group ->
    [true] Il n’y a donc pas de { $digit } en { $cells }.
   *[false] Donc { $cells } ne vaut pas { $digit }.
}
lesson_chain_forbids_in_house = { $is_group ->
    [true] Il n’y a donc pas de { $digit } en { $cells }, aussi dans { $house }.
   *[false] Donc { $cells }, aussi dans { $house }, ne vaut pas { $digit }.
}
lesson_chain_forces_in_cell = Alors cette case vaut { $digit }, son seul autre chiffre.
lesson_chain_forces_in_house = { $is_group ->
    [true] Alors, dans { $house }, le { $digit } est en { $cells }, ses seules autres places.
   *[false] Alors { $cells } vaut { $digit } : c’est la seule autre place de ce chiffre dans { $house }.
}
lesson_chain_forces_in_set = Il ne reste que { $digits } pour { $set }, dans { $house }. Ces { SPELLED($count) } cases ont besoin des { SPELLED($count) } chiffres : il y a donc un { $digit } en { $cells }.
lesson_chain_forces = Alors { $claim }.
lesson_chain_two_sets = Les chiffres { $ties } ne peuvent aller chacun que dans un seul de ces deux groupes. À eux deux, ceux-ci n’avaient donc qu’un chiffre en réserve, et ils viennent de le perdre.
lesson_chain_fish = { CAPITAL($base) } ont besoin de { SPELLED($count) } { $digit }, qui ne peuvent être que dans { $cover }, un dans chacune. L’une d’elles est maintenant exclue : les autres en prennent donc un chacune.
lesson_chain_rectangle = S’il n’y avait que des { $one } et des { $other } en { $cells }, on pourrait les permuter et obtenir une deuxième solution. L’un des coins contient donc un autre chiffre.
lesson_chain_ends = Donc soit { $start }, soit { $end }.
lesson_chain_in_one_cell = Dans les deux cas, aucun autre chiffre n’y a sa place : { $removals }.
lesson_chain_across = Dans un cas, { $cell } contient le { $held } ; dans l’autre, { $house } a son { $digit } ailleurs. Dans les deux cas, { $cell } ne peut pas valoir { $digit }.
lesson_chain_summary = Une chaîne de { $count } alternatives le montre : soit { $start }, soit { $end }.
lesson_loop_closes = Il ne peut pas être vrai à la fois que { $end } et que { $start }. La chaîne se referme donc en boucle, et le même raisonnement tient à partir de chacun de ses points.
lesson_loop_result = Soit { $one }, soit { $other }. Donc { $removals }.
lesson_loop_summary = { $count } alternatives forment une boucle, où chacune décide de la suivante. Partout où deux d’entre elles se rejoignent, l’un des deux chiffres en jeu est le bon.
lesson_notation_loop = boucle

lesson_sue_de_coq_centre = { $cells }, là où { $line } croise { $block }, ne peuvent valoir que { $digits }.
lesson_sue_de_coq_count = Cela fait { SPELLED($count) } cases pour { SPELLED($count) } chiffres. Aucun chiffre ne peut servir deux fois, car ses places sont toutes dans { $line } ou toutes dans { $block }. Chacun sert donc.
lesson_sue_de_coq_result = Ces cases prennent { $line_digits } dans { $line }, et { $block_digits } dans { $block } : { $removals }.

lesson_als_lone_cell = { $rank ->
    [1] Le premier groupe se réduit à { $cell }, qui ne peut valoir que { $digits }.
    [2] Le deuxième groupe se réduit à { $cell }, qui ne peut valoir que { $digits }.
   *[3] Le troisième groupe se réduit à { $cell }, qui ne peut valoir que { $digits }.
}
lesson_als_group = { $rank ->
    [1] Le premier groupe réunit { $cells }, dans { $house }.
    [2] Le deuxième groupe réunit { $cells }, dans { $house }.
   *[3] Le troisième groupe réunit { $cells }, dans { $house }.
}
lesson_als_group_digits = Ces { SPELLED($count) } cases ne peuvent valoir que { $digits } : elles utilisent donc tous ces chiffres sauf un.
lesson_als_tie = Si le { $digit } est en { $cells }, il n’est pas en { $others }, car ces cases partagent { $house }.
lesson_als_one_tie = L’un des groupes se passe donc du { $digit }, et utilise alors tous ses autres chiffres.
lesson_als_two_ties = Les deux groupes se répartissent donc { $digits }, et chacun utilise tous ses autres chiffres.
lesson_als_two_ties_result = Une case qui partage une ligne, une colonne ou un bloc avec chacune des places d’un chiffre dans ces groupes perd ce chiffre : { $removals }.
lesson_als_wing = Le deuxième groupe doit utiliser le { $one } ou le { $other }. Cela retire un chiffre au premier ou au troisième, qui utilise alors tous les autres.

lesson_blossom_petal = Si { $stem } vaut { $tie }, il n’y a pas de { $tie } en { $lost }. Le groupe utilise alors tous ses autres chiffres : il y a donc un { $digit } en { $cells }.
lesson_blossom_summary = Chaque chiffre de { $stem } prive un groupe de cases de son chiffre de réserve, et ce groupe doit alors contenir le { $digit }. Dans tous les cas, il y a un { $digit } en { $cells }.

lesson_digit_taken = { CAPITAL($house) } a déjà son { $digit }, en { $holder }.
lesson_suppose = Supposons que { $cell } vaille { $digit }.
lesson_now_suppose = Supposons maintenant que { $cell } vaille { $digit }.
lesson_digit_in = { $digit } en { $cell }
lesson_no_digit_in = aucun { $digit } en { $cell }
lesson_forced_digit = { $cell } ne peut valoir que { $digit }.
lesson_forced_digit_with = Avec { $causes }, { $cell } ne peut valoir que { $digit }.
lesson_forced_place = Dans { $house }, le { $digit } ne peut aller qu’en { $cell }.
lesson_forced_place_with = Avec { $causes }, le { $digit } ne peut aller qu’en { $cell } dans { $house }.
# These two and lesson_no_way_left are $lack, which always follows "ne" and a verb.
lesson_no_digit_left = aucun chiffre pour { $cell }
lesson_no_place_left = aucune place pour le { $digit } dans { $house }
lesson_dead_end = Mais il ne reste { $lack }.
lesson_dead_end_with = Mais avec { $causes }, il ne reste { $lack }.
lesson_same_dead_end = On arrive à la même impasse avec { $causes }. Donc { $removals }.
lesson_refutation_summary = { $count ->
    [one] Si { $cell } valait { $digit }, { $count } étape mènerait à une impasse : il ne resterait { $lack }.
   *[other] Si { $cell } valait { $digit }, { $count } étapes mèneraient à une impasse : il ne resterait { $lack }.
}
lesson_inner_trial_fails = Dès lors, { $cell } ne peut pas valoir { $digit } : cela forcerait { $forced }, et il ne resterait { $lack }.
lesson_inner_trial_fails_at_once = Dès lors, { $cell } ne peut pas valoir { $digit }, sinon il ne resterait { $lack }.

lesson_guess_options = { $cell } ne peut valoir que { $digits }, et aucune technique ne permet de trancher.
lesson_guess = C’est donc une hypothèse, mais c’est la bonne : { $cell } vaut { $digit }.

lesson_cell_cannot_repeat_in_variant = { $cell } ne peut répéter aucun chiffre d’une ligne, d’une colonne ou d’un autre groupe dont elle fait partie.
lesson_would_break = Avec un { $digit } en { $cell }, { $conflict }.
lesson_digit_blocks_by_rule = Avec { $rules }, le { $digit } en { $source } interdit d’en mettre un en { $cells }.
lesson_rule_forbids = { CAPITAL($rule) } n’admet pas de { $digits }.
lesson_rule_applies = { $is_whole ->
    [true] Regardez { $rule }.
   *[false] Regardez { $cells }, où s’applique { $rule }.
}
lesson_cell_is = { $cell } vaut { $digit }
lesson_cell_can_be = { $cell } peut valoir { $digits }
lesson_rule_has = Pour l’instant, { $states }.
lesson_way = { $count ->
    [one] { $digits }
   *[other] ({ $digits })
}
lesson_ways = { $count ->
    [one] Pour respecter la règle, { $cells } ne peut valoir que { $ways }.
   *[other] Dans cet ordre, { $cells } ne peuvent valoir que { $ways }.
}
lesson_thermo_range = Chaque chiffre est plus grand que le précédent. À partir du réservoir, ils valent donc au moins { $lowest }. Ils valent au plus { $highest }.
lesson_sum_range = Le total de { $cells } ne peut être ni inférieur à { $least }, ni supérieur à { $most }.
lesson_sandwich = { $fewest ->
    [0] Avec ce total, les deux sont côte à côte.
   *[other] { $are_listed ->
        [true] Entre les deux, il ne peut y avoir que { $fillings }, ce qui indique leur distance.
       *[false] { $fewest ->
            [one] Ce total demande au moins une case entre les deux.
           *[other] Ce total demande au moins { SPELLED($fewest) } cases entre les deux.
        }
    }
}
lesson_try_each = { $count ->
    [one] Un chiffre ne peut rester dans une case que si un chiffre de l’autre s’accorde avec lui.
   *[other] Un chiffre ne peut rester dans une case que si les autres cases peuvent alors respecter la règle.
}
lesson_always_used = Cela demande toujours le { $digit }, qui est donc en { $cells }.
lesson_claimed_by_rule = Elles sont toutes dans { $rule }, qui doit donc contenir ce { $digit }.
lesson_common_peer = { $target } doit différer de { $cells }. Quelle que soit la bonne place, { $target } ne peut donc pas valoir { $digit }.
lesson_differs_by = { $cell } (par { $rule })
lesson_leftovers_houses = { $count ->
    [one] { CAPITAL($lines) } contient une fois chaque chiffre, tout comme { $regions }.
   *[other] { CAPITAL($lines) } contiennent { SPELLED($count) } fois chaque chiffre, tout comme { $regions }.
}
lesson_leftovers = Retirez leurs cases communes. Les restes doivent se correspondre : on trouve en { $innies } les mêmes chiffres qu’en { $outies }.
lesson_leftovers_lack = Il ne peut pas y avoir de { $digits } en { $cells }, ni donc de l’autre côté : { $removals }.
lesson_leftovers_hold = Il y a un { $digit } en { $cells }, et donc un de l’autre côté, en { $holders }.
lesson_rule_covers = { CAPITAL($rule) } couvre { $cells }.
lesson_others_hold = { $count ->
    [one] L’autre case contient { $digits }.
   *[other] Les autres cases contiennent { $digits }.
}
lesson_combinations = Avec les candidats qui restent, les chiffres ne peuvent être que { $combinations }.
lesson_many_combinations = Avec les candidats qui restent, { $count } combinaisons de chiffres donnent ce total.
lesson_combinations_must_fit = Une case ne peut prendre un chiffre d’une combinaison que si les autres cases peuvent prendre le reste.
lesson_total_out_of_reach = Avec certains candidats, les autres cases ne pourraient pas combler la différence.
lesson_sees_holders = Une case qui doit différer de toutes celles-là perd ce chiffre : { $removals }.
lesson_houses_total = { $count ->
    [one] { CAPITAL($houses) } contient une fois chaque chiffre, et totalise donc { $total }.
   *[other] { CAPITAL($houses) } ont un même total de { $each }, soit { $total } en tout.
}
lesson_innies = Les cages entièrement à l’intérieur font { $caged }, et ne laissent de côté que { $inside }.
lesson_outies = Les cages qui s’y trouvent font { $caged }, et ne dépassent qu’en { $outside }.
lesson_innies_and_outies = Des cages qui font { $caged } couvrent tout sauf { $inside }, et dépassent en { $outside }.
lesson_equation = Donc { $equation }.
lesson_implied_sum_name = le total pour { $houses } ({ $equation })
lesson_merged_sum_name = le total que forment { $rules }
lesson_no_way_left = aucun moyen de respecter { $rule }
lesson_rule_removes = D’après { $rule }, { $removals }.
lesson_rule_removes_with = Avec { $causes }, d’après { $rule }, { $removals }.
