-- A token type for each way in which a term occurs. Its form is the words as they were written.
-- It has the class of its root; without a parse, that of a noun if it has one.
with ways as (
    select distinct
        term,
        type_ids,
        root,
        is_as_written
    from standing_matches
),

parts as (
    select
        *,
        unnest(type_ids) as type_id,
        generate_subscripts(type_ids, 1) as place
    from ways
)

select
    parts.term,
    parts.type_ids,
    parts.root,
    string_agg(token_types.form, ' ' order by parts.place) as form,
    if(parts.is_as_written, parts.term, string_agg(words.word, ' ' order by parts.place)) as word,
    parts.term as lemma,
    arg_min_null(token_types.pos, (
        parts.place is distinct from parts.root,
        token_types.pos is distinct from 'NOUN',
        parts.place
    )) as pos,
    bool_and(token_types.has_lemma) as has_lemma,
    (row_number() over (order by parts.term, parts.type_ids, parts.root) - 1)::integer
        as type_number
from parts
inner join _distsim.token_types on parts.type_id = token_types.type_id
inner join _distsim.words on token_types.word_id = words.word_id
group by parts.term, parts.type_ids, parts.root, parts.is_as_written
