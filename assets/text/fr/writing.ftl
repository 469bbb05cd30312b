write_read_only = le fichier est en lecture seule
write_no_folder = le dossier { $folder } n’existe pas
write_too_many_links = trop de liens à la suite

system_not_found = fichier ou dossier introuvable
system_permission_denied = accès refusé
system_disk_full = il n’y a plus de place sur le disque
system_read_only_disk = le disque est en lecture seule
