-- The tokens that may be the word, numbered in the order in which to try them: first those whose
-- sentence holds most words of the attribute, then those in sentences of a readable length.
with types as (
    select
        token_types.type_id,
        token_types.lemma,
        words.word
    from _distsim.token_types
    inner join _distsim.words on token_types.word_id = words.word_id
),

own_types as (
    select type_id from types
    where
        $word in (lemma, word)
        -- The head of a name or a phrasal verb.
        or starts_with($word, lemma || ' ')
        or word in (select lexicon.form from lexicon where lexicon.lemma = $word)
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

positions as not materialized (
    select
        part_id,
        sentence,
        len(type_ids) as sentence_length,
        generate_subscripts(type_ids, 1) as position,
        unnest(type_ids) as type_id
    from _distsim.sentences
    where part_id in (select inputs.part_id from inputs where inputs.is_selected)
),

own as (
    select positions.* from positions
    semi join own_types on positions.type_id = own_types.type_id
),

own_sentences as (
    select distinct
        part_id,
        sentence
    from own
),

clues as (
    select
        positions.part_id,
        positions.sentence,
        count(distinct clue_types.clue) as clues
    from positions
    inner join clue_types on positions.type_id = clue_types.type_id
    semi join own_sentences
        on positions.part_id = own_sentences.part_id and positions.sentence = own_sentences.sentence
    group by positions.part_id, positions.sentence
)

select
    own.part_id,
    own.sentence,
    own.position,
    own.sentence_length,
    row_number() over (
        order by
            clues.clues desc nulls last,
            abs(own.sentence_length - 18) asc,
            own.part_id asc, own.sentence asc, own.position asc
    ) as candidate
from own
left join clues on own.part_id = clues.part_id and own.sentence = clues.sentence
