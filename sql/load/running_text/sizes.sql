-- Tokens and sentences per part.
with pieces as (
    select
        new_sentences.part_id,
        len(new_sentences.type_numbers) as length,
        coalesce(cuts.tokens_before, 0) as tokens_before
    from new_sentences
    left join cuts on new_sentences.rowid = cuts.piece
)

select
    part_id,
    sum(length) as words,
    count(*) filter (where tokens_before = 0) as entries,
    range(1, least(3, max(tokens_before + length)) + 1) as ngram_orders
from pieces
group by part_id
