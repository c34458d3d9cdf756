-- Those of the given loads that have tags, and so a lexicon and perhaps triples.
select
    part_id,
    format
from _distsim.parts
where
    part_id in (select unnest($part_ids::integer[])) and format in ('conllu', 'vertical', 'tagged')
