-- The lemmas near a word, whatever their place; the two after it and the two before it, in order;
-- and its dependencies. An ambiguous form without a tag counts in part. Ready-made counts stay.
set variable "window" = 3::integer;  -- how many places to each side are near -- noqa: PRS

-- Hint: joins as written.
with pairs as not materialized (
    select * replace (frequency * share as frequency) from cooccurrences
    where lemma_code is not null and other_lemma_code is not null
),

-- Each dependency, from both of its words. Coordination has no direction.
dependencies as not materialized (
    select
        source,
        unnest([head, dependent]) as word,
        unnest([head_pos, dependent_pos]) as pos,
        unnest([dependent, head]) as partner,
        unnest(['↑', '↓']) as arrow,
        case relation when 'conj' then 'conj' else arrow || coalesce(preposition, relation) end
            as link,
        frequency
    from triples
)

select
    source,
    word_of(lemma_code) as word,
    pos,
    'near' as relation,
    'near ' || word_of(other_lemma_code) as attribute,
    frequency
from pairs
where distance <= $window
union all by name
select
    source,
    word_of(lemma_code) as word,
    pos,
    'right' as relation,
    'X ' || word_of(middle_lemma_code) || ' ' || word_of(other_lemma_code) as attribute,
    frequency
from pairs
where distance = 2 and is_rightward and middle_lemma_code is not null
union all by name
select
    source,
    word_of(lemma_code) as word,
    pos,
    'left' as relation,
    word_of(other_lemma_code) || ' ' || word_of(middle_lemma_code) || ' X' as attribute,
    frequency
from pairs
where distance = 2 and not is_rightward and middle_lemma_code is not null
union all by name
select
    source,
    word,
    pos,
    unnest([link, 'near']) as relation,
    unnest([link, 'near']) || ' ' || partner as attribute,
    frequency
from dependencies
union all by name
select * from counts
