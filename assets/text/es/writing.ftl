write_read_only = el archivo es de solo lectura
write_no_folder = no existe la carpeta { $folder }
write_too_many_links = hay demasiados enlaces seguidos

system_not_found = no existe el archivo o la carpeta
system_permission_denied = permiso denegado
system_disk_full = no queda espacio en el disco
system_read_only_disk = el sistema de archivos es de solo lectura
