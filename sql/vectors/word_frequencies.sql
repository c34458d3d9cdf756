-- The words of the vectors, whose frequencies are unknown. One row per word.
with chosen as (
    select word from _distsim.vector_entries
    where
        part_id = $part_id
        and ($words is null or word in (select fold(unnest($words::varchar[]))))
        and (len($pos::varchar[]) = 0 or word in (
            select lexicon.lemma from _distsim.lexicon
            where list_contains($pos::varchar[], lexicon.pos)
        ))
    qualify $words is not null or row_number() over (order by line) <= $most
)

select
    (row_number() over (order by word) - 1)::integer as word_id,
    word,
    null::double as word_total,
    null::bigint as word_attributes,
    null::bigint as occurrences,
    null::boolean as is_estimate
from chosen
order by word_id
