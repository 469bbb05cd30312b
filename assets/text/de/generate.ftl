level_beginner = Anfänger

generate_refusal = { CAPITAL($remark) }.
generate_out_of_reach = ein { $size } erreicht nie die Stufe „{ $level }“: Das Brett ist zu klein. Wähle „leicht“ oder ein größeres Brett
generate_bad_size = Rätsel der Art „{ $kind }“ werden als { $sizes } erstellt, nicht als { $size }
generate_too_hard = die Technik „{ $technique }“ geht über diese Stufe hinaus. Wähle „{ $least }“ oder eine höhere
generate_needs_variant = die Technik „{ $technique }“ braucht eine andere Rätselart. Wähle „{ $kind }“
generate_needs_classic = die Technik „{ $technique }“ kommt nur in klassischen Rätseln vor
generate_rule_not_made = die Technik „{ $technique }“ braucht eine Regel, die Ninefold zwar spielt, mit der es aber keine Rätsel erstellt
generate_too_rare = die Technik „{ $technique }“ ist zu selten, um Rätsel dafür zu erstellen: Fast immer tut es auch ein leichterer Schritt
generate_technique_not_found = es fand sich kein { $size } der Stufe „{ $level }“, das die Technik „{ $technique }“ braucht. Wähle eine andere Stufe, Größe oder Technik
generate_none_found = es fand sich kein { $size } der Stufe „{ $level }“ mit der Symmetrie „{ $symmetry }“. Wähle eine andere Symmetrie oder ein größeres Brett
