### Why a file could not be written. Each follows the file's name.

write_read_only = the file is read-only
write_no_folder = there is no folder { $folder }
write_too_many_links = too many links in a row

## What the system says, of reading a file too

system_not_found = no such file or directory
system_permission_denied = permission denied
system_disk_full = no space left on device
system_read_only_disk = read-only file system
