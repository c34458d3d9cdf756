-- The tokens of a batch of word_TAG or word/TAG text, in the shape of a treebank's words.
-- A line is a sentence. With a width of 3, a lemma follows the tag.
with split as (
    select
        part_id,
        file_id,
        line,
        regexp_extract_all(regexp_replace(text, '</?[A-Za-z][^<>]*>(\s|$)', ' ', 'g'), '\S+')
            as tokens
    from lines
    where batch = $batch
),

tokens as (
    select
        * exclude (tokens),
        generate_subscripts(tokens, 1)::integer as position,
        unnest(tokens) as token
    from split
),

parts as (
    select
        *,
        string_split(token, $separator) as parts
    from tokens
)

select
    part_id,
    file_id,
    line,
    sentence_key(file_id, line) as sentence,
    position,
    array_to_string(parts[:-$width], $separator) as form,
    if($width = 3, parts[-1], '_') as lemma,
    tag_class(parts[1 - $width]) as tag,
    null::integer as head,
    null::varchar as relation,
    case
        when len(parts) < $width or form = '' then '''' || left(token, 40) || ''' has no tag'
    end as problem,
    null::varchar as remark
from parts
