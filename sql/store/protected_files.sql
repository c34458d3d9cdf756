-- One row per file that was ever an input, by a digest of its location. No output replaces one.
create table if not exists _distsim.protected_files (location_digest varchar not null)
