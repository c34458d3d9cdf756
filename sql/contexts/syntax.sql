-- Dependencies in both directions, named by their preposition: Gasperin et al.'s best (+prep, ↑↓).
set variable prepositions = true;  -- whether a preposition names its dependency (+prep)
set variable noun_heads = true;  -- whether a word has ↓-attributes for the nouns that it modifies

select
    source,
    word,
    pos,
    direction || coalesce(case when $prepositions then preposition end, ends.relation) as relation,
    direction || coalesce(case when $prepositions then preposition end, ends.relation)
    || ' ' || partner as attribute,
    frequency
from dependency_ends as ends
where $noun_heads or direction = '↑' or coalesce(partner_pos, '') not in ('NOUN', 'PROPN')
