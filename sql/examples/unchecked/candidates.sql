-- The first tokens of each word, found without sorting them all.
with best as (
    select
        word_number,
        unnest(arg_min(spot, rank_key, $top)) as spot
    from word_tokens
    group by word_number
)

select
    best.word_number,
    sentences.part_id,
    sentences.sentence,
    sentences.tokens_before + best.spot % (1 << 28) as position,
    row_number() over (order by best.word_number, best.spot) as candidate
from _distsim.sentences
inner join best on sentences.rowid = best.spot >> 28
