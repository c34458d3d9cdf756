-- Each token with the next, where some term has their words side by side. A row of a long line is
-- known by its tokens_before.
with kinds as (
    select distinct
        type_id,
        kind
    from type_words
),

word_pairs as (
    select
        unnest(words[:-2]) as word,
        unnest(words[2:]) as next_word
    from cut_terms
),

kind_words as (
    select distinct
        kind,
        word
    from type_words
),

kind_pairs as (
    select
        own.kind,
        other.kind as next_kind
    from word_pairs
    inner join kind_words as own on word_pairs.word = own.word
    inner join kind_words as other on word_pairs.next_word = other.word
),

following as (
    select
        sentence_key(part_id, sentence) as sentence,
        tokens_before,
        tokens_before + len(type_ids)::integer as row_end,
        tokens_before + generate_subscripts(type_ids, 1)::integer as position,
        unnest(type_ids) as type_id,
        unnest(type_ids[2:] || coalesce(next_type_ids[:1], [])) as next_type_id,
        unnest(heads) as head,
        unnest(heads[2:]) as next_head
    from read_rows
)

select
    following.* exclude (row_end),
    if(following.position = following.row_end, following.row_end, following.tokens_before)
        as next_tokens_before
from following
inner join kinds as own on following.type_id = own.type_id
inner join kinds as other on following.next_type_id = other.type_id
semi join kind_pairs on own.kind = kind_pairs.kind and other.kind = kind_pairs.next_kind
