-- The tokens that may be the word, numbered in the order in which to try them: first those whose
-- sentence holds most words of the attribute. A long line counts as a sentence every 100 tokens.
with types as (
    select
        token_types.type_id,
        token_types.lemma,
        words.word
    from _distsim.token_types
    inner join _distsim.words on token_types.word_id = words.word_id
),

clue_types as (
    select
        type_id,
        if(has_word($attribute, word), word, lemma) as clue
    from types
    where has_word($attribute, word) or has_word($attribute, lemma)
    union
    select
        types.type_id,
        lexicon.lemma as clue
    from types
    inner join lexicon on types.word = lexicon.form
    where has_word($attribute, lexicon.lemma)
),

positions as (
    select
        part_id,
        sentence,
        tokens_before,
        generate_subscripts(type_ids, 1) as place,
        unnest(type_ids) as type_id
    from _distsim.sentences
    where $attribute is not null
),

own as materialized (
    select
        *,
        position // 100 as block
    from word_tokens
),

own_blocks as (
    select distinct
        part_id,
        sentence,
        block
    from own
),

clue_tokens as (
    select
        positions.part_id,
        positions.sentence,
        positions.tokens_before + positions.place as position,
        clue_types.clue
    from positions
    inner join clue_types on positions.type_id = clue_types.type_id
),

-- A window may reach into the next block.
clue_blocks as (
    select
        * exclude (position),
        unnest(generate_series((position - 2) // 100, (position + 2) // 100)) as block
    from clue_tokens
),

clues as (
    select
        clue_blocks.part_id,
        clue_blocks.sentence,
        clue_blocks.block,
        count(distinct clue_blocks.clue) as clues
    from clue_blocks
    semi join own_blocks
        on
            clue_blocks.part_id = own_blocks.part_id
            and clue_blocks.sentence = own_blocks.sentence
            and clue_blocks.block = own_blocks.block
    group by all
)

select
    own.word_number,
    own.part_id,
    own.sentence,
    own.position,
    row_number() over (order by clues.clues desc nulls last, own.rank_key asc, own.spot asc)
        as candidate
from own
left join clues
    on own.part_id = clues.part_id and own.sentence = clues.sentence and own.block = clues.block
