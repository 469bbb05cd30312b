window_title_unsaved = {"*"}{ $name } — Ninefold
window_title = { $name } — Ninefold

board_name = Grille { $size }
board_cell = ligne { $row }, colonne { $column }
board_clue = donnée { $digit }
board_guess = hypothèse { $digit }
board_deduction = déduction { $digit }
board_answer = réponse { $digit }
board_solver = chiffre du solveur { $digit }
board_empty = vide
board_notes = notes { $digits }
board_corner_notes = notes de coin { $digits }
board_blocked_notes = élimination de { $digits }
board_coloured_notes = { $digits } avec { $colour }
board_shaded = surlignée
board_since_checkpoint = depuis le point de reprise
board_corrects = corrige la réponse { $digit }
board_in_conflict = en conflit
board_outlined = dans un bloc encadré
board_mistake = erreur
board_lost_note = bon chiffre perdu
board_suspect = peut-être mal recopiée
board_disputed = chiffre tapé { $digit }
board_repaired = corrigée, valait { $digit }
board_repaired_empty = corrigée, était vide
board_ambiguous = diffère selon les solutions
board_missing = donnée peut-être manquante
board_doubtful = douteuse
board_settled = tranchée par les règles
board_trying = essai du { $digit }
board_rejected = { $digit } rejeté
board_blocks = bloque
board_stuck = aucun candidat
board_placed = tout juste remplie
board_taken_back = { $digit } retiré

spoken_cells_changed = { $count ->
    [one] { $count } case modifiée
   *[other] { $count } cases modifiées
}

launch_no_display = il n’y a aucun affichage où ouvrir la fenêtre : ni DISPLAY ni WAYLAND_DISPLAY n’est défini.
    Lancez Ninefold depuis un bureau, ou connectez-vous avec `ssh -X`.
launch_no_libraries = il manque des bibliothèques système nécessaires à la fenêtre : { $files }.
    Installez-les ; sous Debian ou Ubuntu : sudo apt install { $packages }

seed_caption = Graine, pour refaire la même chose
seed_hint = Au hasard
seed_field = Graine

launch_in_dialog = { CAPITAL($error) }
launch_connection_lost = la connexion a été perdue
launch_unreachable_unix = l’affichage est inaccessible : { $cause }.
    Vérifiez que DISPLAY ou WAYLAND_DISPLAY désigne un bureau en marche.
launch_unreachable = l’affichage est inaccessible : { $cause }.
    Lancez Ninefold depuis un bureau où votre session est ouverte.
launch_no_opengl_unix = la fenêtre a besoin d’OpenGL 2.0, qui n’a pas démarré : { $cause }.
    Installez un pilote graphique ; sous Debian ou Ubuntu : sudo apt install libgl1 libegl1 libgl1-mesa-dri
launch_no_opengl = la fenêtre a besoin d’OpenGL 2.0, qui n’a pas démarré : { $cause }.
    Installez le pilote graphique, ou mettez-le à jour.
launch_alternative = Pour résoudre une grille sans fenêtre, lancez `ninefold solve FILE` ; voir `ninefold --help`.

repairs_compare = Comparez { $cell } avec le papier
repairs_unlikely = Bien moins probable : { $cell }

pad_digit = chiffre { $digit }, encore { $left }
pad_note = note { $digit }
pad_corner_notes = Notes de coin en { $cell } :  { $digits }
pad_notes = Notes en { $cell } :  { $digits }

status_explained = Les données qui ont une seule solution reçoivent un niveau. Pour leur score de 1 à 12 et la technique la plus difficile qu’elles demandent, utilisez Affichage → Score, technique et graine.
timer_pause = Pause
timer_pause_at = Mettre le chrono en pause à { $time }
timer_resume = Reprendre
timer_resume_at = Relancer le chrono à { $time }
