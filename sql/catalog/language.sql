-- The language of the latest text whose language was settled; NULL without any.
select arg_max(language, part_id) as language from _distsim.parts
