-- The word classes that the triples or the lexicon name.
select head_pos as pos from triples
where head_pos is not null
union
select dependent_pos as pos from triples
where dependent_pos is not null
union
select pos from lexicon
order by pos
