-- Tells fold() whose capitals it reads.
set variable language = coalesce($language, (select arg_max(language, part_id) from _distsim.parts))
