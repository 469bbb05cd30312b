### Why a file could not be written. Each follows the file's name.

write_read_only = the file is read-only
write_no_folder = there is no folder { $folder }
write_too_many_links = too many links in a row
