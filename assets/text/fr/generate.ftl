level_beginner = Débutant

generate_refusal = { CAPITAL($remark) }.
generate_out_of_reach = une grille { $size } n’est jamais de niveau { $level } : elle est trop petite. Choisissez le niveau facile, ou une taille plus grande
generate_bad_size = les grilles de type { $kind } se créent en { $sizes }, et non en { $size }
generate_too_hard = la technique « { $technique } » dépasse ce niveau. Choisissez le niveau { $least }, ou un niveau supérieur
generate_needs_variant = la technique « { $technique } » demande un autre type de grille. Choisissez le type { $kind }
generate_needs_classic = la technique « { $technique } » ne sert que dans les grilles classiques
generate_rule_not_made = la technique « { $technique } » demande une règle que Ninefold sait appliquer, mais avec laquelle il ne crée pas de grilles
generate_too_rare = la technique « { $technique } » est trop rare pour qu’on lui crée des grilles : une étape plus facile la remplace presque toujours
generate_technique_not_found = aucune grille { $size } de niveau { $level } demandant « { $technique } » n’a été trouvée. Changez de niveau, de taille ou de technique
generate_none_found = aucune grille { $size } de niveau { $level } à symétrie « { $symmetry } » n’a été trouvée. Choisissez une autre symétrie, ou une taille plus grande
