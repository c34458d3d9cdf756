-- The tokens of plain text that stand beside a word that they also stand beside in a term.
-- piece is the token's row in new_sentences.
with following as (
    select
        new_sentences.sentence,
        new_sentences.rowid as piece,
        cuts.next_types[1] as type_after_cut,
        coalesce(cuts.tokens_before, 0) + generate_subscripts(new_sentences.type_numbers, 1)
            as position,
        unnest(new_sentences.type_numbers) as type_number,
        unnest(new_sentences.type_numbers[2:]) as next_type
    from new_sentences
    left join cuts on new_sentences.rowid = cuts.piece
),

word_pairs as (
    select
        unnest(words[:-2]) as word,
        unnest(words[2:]) as next_word
    from terms
),

type_pairs as (
    select distinct
        word_pairs.*,
        own.type_number,
        other.type_number as next_type
    from word_pairs
    inner join new_types as own on word_pairs.word = own.word
    inner join new_types as other on word_pairs.next_word = other.word
)

select distinct
    following.sentence,
    unnest([following.position, following.position + 1]) as position,
    unnest([following.piece, following.piece + (following.next_type is null)::integer]) as piece,
    unnest([following.type_number, type_pairs.next_type]) as type_number,
    unnest([type_pairs.word, type_pairs.next_word]) as word
from following
inner join type_pairs
    on
        following.type_number = type_pairs.type_number
        and coalesce(following.next_type, following.type_after_cut) = type_pairs.next_type
