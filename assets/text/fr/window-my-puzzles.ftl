mine_title = Mes grilles
mine_none = Rien ici pour l’instant. Chaque grille que vous tapez, numérisez ou jouez y est conservée automatiquement.
mine_unreadable = Impossible de lire Mes grilles : { $cause }.
mine_search_hint = { $count ->
    [one] Chercher dans { $count } grille
   *[other] Chercher dans { $count } grilles
}
mine_recent = Récentes
mine_by_name = A–Z
mine_standing = { $standing ->
    [reviewing] image à contrôler
    [started] en cours
    [solved] résolue
   *[shown] solution montrée
}
mine_percent = { $percent } %
mine_place_in_file = { $file }, n° { $number }
mine_days_ago = { $days ->
    [0] Aujourd’hui à { $time }
    [1] Hier
   *[other] Il y a { $days } jours
}
mine_place_in_paste = Collée, n° { $number }
mine_try_again = Réessayer
daily_title = Grille du { $date }, niveau { $level }

mine_rename = Renommer…
mine_delete = Supprimer
mine_undo_delete = Restaurer
mine_renamed = Grille renommée
mine_deleted = { $count ->
    [one] { $count } grille supprimée
   *[other] { $count } grilles supprimées
}
mine_restored = { $count ->
    [one] { $count } grille restaurée
   *[other] { $count } grilles restaurées
}
mine_emptied = Il n’y a plus rien dans Mes grilles
mine_not_changed = Rien n’a été modifié
form_rename = Renommer la grille
form_rename_it = Renommer
form_empty = Vider Mes grilles ?
form_empty_detail = Toutes les grilles seront supprimées, avec leur historique et vos statistiques, et la grille affichée sera vidée. Vos fichiers restent intacts.
form_empty_caveat = C’est irréversible. Pour garder une copie, utilisez d’abord Mes grilles → Tout exporter.
form_empty_it = Tout supprimer

offer_continue = Reprendre votre grille
offer_reopen = Ouvrir le fichier…
offer_choose_reading = Choisir une lecture…
offer_read_again = Relire l’image
file_work_on_picture = Vous avez déjà travaillé sur cette image.
file_lacks_unstored = Il y manque le travail qui n’a pas pu être conservé dans Mes grilles. Pour cela, utilisez Enregistrer.
file_welcome_back = Bon retour
file_welcome_back_detail = Vous en étiez exactement là.
file_is_behind = Ce travail est plus récent que celui de « { $name } ».
file_reverted = Cette grille est celle du fichier
file_reverted_detail = Votre travail plus récent reste dans Mes grilles.
file_not_reverted_detail = Revenir en arrière ferait perdre votre travail. Enregistrez-le d’abord sous un autre nom.
file_changed = Le fichier a changé
file_changed_detail = Voici votre travail. « { $name } » contient maintenant autre chose, et reste tel quel.
file_gone = Le fichier est illisible
file_gone_detail = Votre travail est là, mais « { $name } » n’est plus à sa place, ou ne s’ouvre pas.
file_not_resumed = Impossible d’ouvrir la grille
review_left = L’image est dans Mes grilles
review_left_detail = Vous pourrez y reprendre son contrôle.
file_storing = Conservation de votre travail…
card_cleared_is_kept = La précédente est dans Mes grilles.
question_file_changed = Le fichier a changé
question_file_changed_detail = Vous avez un travail non enregistré sur « { $name } », et le fichier a été modifié depuis. Les deux sont conservés, quel que soit votre choix.
question_my_work = Ouvrir mon travail
question_file_version = Ouvrir le fichier

dialog_import = Importer dans Mes grilles
question_import = Importer
file_is_export = C’est un export de Mes grilles
file_is_export_detail = Voici seulement ses grilles. Pour retrouver aussi leurs historiques et leurs temps, utilisez Mes grilles → Importer.
file_importing = Importation…
file_imported = { $count ->
    [0] Rien de nouveau à importer
    [one] { $count } grille importée
   *[other] { $count } grilles importées
}
file_import_known = { $count ->
    [one] { $count } était déjà dans Mes grilles.
   *[other] { $count } étaient déjà dans Mes grilles.
}
file_import_unreadable = { $count ->
    [one] { $count } est illisible.
   *[other] { $count } sont illisibles.
}
file_import_fault = { $name } : { $cause }.
file_not_imported = Rien n’a été importé
file_import_cancelled = Les grilles déjà importées sont conservées. Importez de nouveau le fichier pour avoir les autres.
file_import_too_long = le fichier dépasse les { $mebibytes } Mio qui peuvent être importés
file_would_replace_store = ce fichier est la base même de Mes grilles
store_not_an_export = ce n’est pas un export de Mes grilles. Pour jouer ses grilles, utilisez Fichier → Ouvrir
store_import_fault = ligne { NUMBER($line, useGrouping: "false") } : { $cause }
store_no_history = cette grille n’est suivie d’aucun History
store_history_does_not_fit = l’historique ne correspond pas à la grille

store_failing = Votre travail n’est pas conservé
store_failing_detail = Ninefold ne peut pas écrire dans Mes grilles : { $cause }. Continuez à jouer, et utilisez Enregistrer pour garder votre travail. La base se trouve ici : { $path }
store_disk_full = le disque est plein
store_read_only = la base est en lecture seule
store_cannot_open = le fichier de la base ne peut être ni ouvert ni créé
store_locked = un autre programme a verrouillé la base
store_newer = la base vient d’un Ninefold plus récent, et reste intacte
store_damaged = la base est endommagée
store_no_answer = le disque ne répond pas
store_bad_puzzle = ce qui est conservé de cette grille est endommagé ({ $cause })
store_puzzle_gone = cette grille a été supprimée
store_set_aside = La base de Mes grilles était endommagée
store_set_aside_detail = Elle repart de zéro. La base endommagée est conservée ici : { $path }
store_forked = Cette grille est aussi dans une autre fenêtre
store_forked_detail = Elle y a été modifiée aussi : les deux versions sont conservées dans Mes grilles.

statistics_other_kind = { CAPITAL($level) }, { $kind }
statistics_solved = Résolues
statistics_best = Record
statistics_median = Médiane
statistics_no_time = –
statistics_note = Une grille où Résoudre ou Révéler a servi ne donne pas de temps. Chaque courbe montre les dernières parties de gauche à droite ; plus c’est bas, plus c’est rapide.
statistics_plot_tip = De { $first } à { $last }
statistics_row = { $solved ->
    [one] { $name } : { $solved } résolue
   *[other] { $name } : { $solved } résolues
}
statistics_timed_row = { $solved ->
    [one] { $name } : { $solved } résolue, record { $best }, médiane { $median }, dernier temps { $latest }
   *[other] { $name } : { $solved } résolues, record { $best }, médiane { $median }, dernier temps { $latest }
}

offer_replay = Revoir
offer_first_mistake = Y aller
offer_stop_replay = Arrêter de revoir
replay_title = Revoir la partie
replay_slider = Coup
replay_start = { $count ->
    [one] { $count } coup à revoir
   *[other] { $count } coups à revoir
}
replay_move = Coup { $number } sur { $count }
replay_move_at = Coup { $number } sur { $count }, à { $time }
replay_unjudged = Les erreurs ne sont marquées que si les données ont une seule solution.
replay_flawless = Aucun de ces coups n’est une erreur. Les coups repris avec Annuler sont omis.
replay_mistake_at = La première erreur est au coup { $number }.
replay_this_mistake = Voici la première erreur : { $digit } en { $cell }.
replay_refusal = Vous revoyez une partie
replay_refusal_detail = Arrêtez pour reprendre votre grille.
replay_nothing = Rien à revoir
replay_nothing_detail = Aucun coup n’a été joué ici dans cette grille.
