-- The lines of an Open Multilingual Wordnet tab file: synset, type and text. The type is lemma or
-- por:lemma for a word; definitions and examples have others.
with split as (
    select
        *,
        list_transform(string_split(text, chr(9)), lambda field: trim(field)) as fields
    from lines
    where batch = $batch and not regexp_matches(text, '^\s*(#|$)')
)

select
    part_id,
    file_id,
    line,
    -- A satellite adjective is numbered with the others, and marked a or s.
    regexp_replace(lower(fields[1]), 's$', 'a') as synset,
    lower(fields[2]) as type,
    replace(fields[3], '_', ' ') as lemma,
    case
        when not regexp_full_match(synset, '\S*\d-[a-z]') or coalesce(lemma, '') = ''
            then 'a line of the form 00001740-n TAB lemma TAB word is expected'
    end as problem,
    if(suffix(type, 'lemma'), null, 'definitions and other lines left out') as remark
from split
