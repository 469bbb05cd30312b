write_read_only = die Datei ist schreibgeschützt
write_no_folder = den Ordner { $folder } gibt es nicht
write_too_many_links = zu viele Verknüpfungen hintereinander

system_not_found = Datei oder Ordner nicht gefunden
system_permission_denied = keine Berechtigung
system_disk_full = der Datenträger ist voll
system_read_only_disk = das Dateisystem ist schreibgeschützt
