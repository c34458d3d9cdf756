-- Marks the file as being in a format version.
update _distsim.metadata set format_version = $format_version
