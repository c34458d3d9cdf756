-- How the pieces of each long line fit together. One row per such row of new_sentences, with the
-- two tokens that follow it.
with pieces as (
    select
        rowid as piece,
        sentence,
        len(type_numbers) as length,
        type_numbers[1] as first_type,
        type_numbers[2] as second_type
    from new_sentences
    where sentence in (
        select cut.sentence from new_sentences as cut
        group by cut.sentence
        having count(*) > 1
    )
)

select
    piece,
    (sum(length) over in_order - length)::integer as tokens_before,
    lead(first_type) over in_order as next_type,
    coalesce(lead(second_type) over in_order, lead(first_type, 2) over in_order) as type_after_next
from pieces
window in_order as (partition by sentence order by piece)
