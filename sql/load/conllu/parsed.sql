-- The word lines of a batch of treebanks, each with its sentence and what is wrong with it.
with lengths as (
    select
        sentence,
        max(position) as last_position
    from places
    group by sentence
),

split as (
    select
        lines.part_id,
        lines.file_id,
        lines.line,
        places.sentence,
        places.position,
        places.is_out_of_sequence,
        lengths.last_position,
        string_split(
            if(suffix(lines.text, chr(9)), rtrim(lines.text, chr(9)), lines.text), chr(9)
        ) as fields
    from lines
    inner join places on sentence_key(lines.file_id, lines.line) = places.place
    inner join lengths on places.sentence = lengths.sentence
    where lines.batch = $batch
)

select
    part_id,
    file_id,
    line,
    sentence,
    position,
    fields[2] as form,
    fields[3] as lemma,
    fields[4] as tag,
    try_cast(nullif(fields[7], '_') as integer) as head,
    nullif(fields[8], '_') as relation,
    case
        when len(fields) = 1 then 'no tabs here: CoNLL-U has 10 columns separated by tabs'
        when len(fields) <> 10 then len(fields) || ' columns where CoNLL-U has 10'
        when starts_with(fields[10], chr(31)) then fields[10][2:]
        when position is null then 'the id ''' || left(fields[1], 40) || ''' is not a number'
        when position > 1000000 then 'the sentence is longer than the limit of 1,000,000 words'
        when form = '' then 'the form is empty'
        when not regexp_full_match(fields[7], '\d{1,9}|_?')
            then 'the head ''' || left(fields[7], 40) || ''' is not a word''s id'
        when is_out_of_sequence then 'id ' || position || ' is out of sequence: ids count up from 1'
        when head > last_position
            then format('head {} is outside its {}-word sentence', head, last_position)
    end as problem,
    if(lemma in ('_', ''), 'words have no lemma of their own', null) as remark
from split
