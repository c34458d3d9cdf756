-- The running text. One row per word or punctuation mark of each sentence.
with positions as (
    select
        source,
        document,
        sentence,
        tokens_before + generate_subscripts(type_ids, 1)::integer as position,
        unnest(type_ids) as type_id,
        unnest(heads) as head,
        unnest(relations) as relation
    from selected_sentences
),

spelled as (
    select
        token_types.*,
        words.word
    from _distsim.token_types
    inner join _distsim.words on token_types.word_id = words.word_id
),

-- A loaded lexicon corrects the lemmas that were looked up.
corrections as (
    select
        spelled.type_id,
        min(lexicon.lemma) as lemma
    from lexicon
    semi join inputs on lexicon.source = inputs.source and inputs.format = 'lexicon'
    inner join spelled on lexicon.form = spelled.word
    where
        not spelled.has_lemma and coalesce(spelled.pos = lexicon.pos, true)
        and exists (select 1 from _distsim.parts where parts.language <> 'none')
    group by spelled.type_id
    having not bool_or(lexicon.lemma = spelled.lemma)
),

corrected as (
    select spelled.* replace (coalesce(corrections.lemma, spelled.lemma) as lemma)
    from spelled
    left join corrections on spelled.type_id = corrections.type_id
),

-- DuckDB takes an unnest to give one row a list, and would hold all positions in memory to join
-- them. Passed through a list, the types look smaller still, and are held instead.
types as (
    select unnest(list(corrected), recursive := true) from corrected
)

select
    positions.source,
    positions.sentence,
    positions.position,
    types.form,
    types.lemma,
    types.pos,
    positions.head,
    positions.relation,
    types.word,
    positions.document
from positions
inner join types on positions.type_id = types.type_id
