-- The tokens of plain text that stand beside a word that they also stand beside in a term.
with following as (
    select
        sentence,
        generate_subscripts(type_numbers, 1) as position,
        unnest(type_numbers) as type_number,
        unnest(type_numbers[2:]) as next_type
    from new_sentences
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
    unnest([following.type_number, following.next_type]) as type_number,
    unnest([type_pairs.word, type_pairs.next_word]) as word
from following
inner join type_pairs
    on following.type_number = type_pairs.type_number and following.next_type = type_pairs.next_type
