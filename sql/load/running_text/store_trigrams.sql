-- Keeps each token with the two that follow it, counted, in place of the sentences.
insert into _distsim.type_trigrams
with pieces as (
    select
        new_sentences.part_id,
        new_sentences.type_numbers,
        new_sentences.type_numbers || coalesce(cuts.next_types[:2], []) as longer
    from new_sentences
    left join cuts on new_sentences.rowid = cuts.piece
),

following as (
    select
        part_id,
        unnest(type_numbers) + $first_type_id as first_type,
        unnest(longer[2:len(type_numbers) + 1]) + $first_type_id as second_type,
        unnest(longer[3:]) + $first_type_id as third_type
    from pieces
)

select
    *,
    count(*) as frequency
from following
group by all
