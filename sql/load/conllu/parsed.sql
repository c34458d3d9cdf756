-- The word lines of a batch of treebanks, each with its sentence and what is wrong with it.
-- Comments, ranges (2-3) and empty nodes (5.1) are not words.
with split as (
    select
        part_id,
        file_id,
        line,
        text,
        string_split(if(suffix(text, chr(9)), rtrim(text, chr(9)), text), chr(9)) as fields
    from lines
    where batch = $batch and not regexp_matches(text, '^\s*(#|$|\d+[-.]\d+\t)')
),

words as (
    select
        part_id,
        file_id,
        line,
        -- A line with spaces for tabs still tells which sentence it spoils.
        try_cast(regexp_extract(text, '^\s*(\d+)\s', 1) as integer) as position,
        fields[2] as form,
        fields[3] as lemma,
        fields[4] as tag,
        try_cast(fields[7] as integer) as head,
        nullif(fields[8], '_') as relation,
        case
            when len(fields) = 1 then 'no tabs here: CoNLL-U has 10 columns separated by tabs'
            when len(fields) <> 10 then len(fields) || ' columns where CoNLL-U has 10'
            when position is null then 'the id ''' || left(fields[1], 40) || ''' is not a number'
            when position > 1000000 then 'the sentence is longer than the limit of 1,000,000 words'
            when form = '' then 'the form is empty'
            when not regexp_full_match(fields[7], '\d{1,9}|_?')
                then 'the head ''' || left(fields[7], 40) || ''' is not a word''s id'
        end as problem
    from split
),

in_sequence as (
    select
        *,
        lag(position) over reading_order as previous_position,
        lag(line) over reading_order as previous_line
    from words
    window reading_order as (partition by file_id order by line)
),

-- A sentence starts where the id restarts, with or without a blank line.
in_sentences as (
    select
        *,
        sentence_key(file_id, max(line) filter (
            where position = 1 or previous_line is null or position <= previous_position
            or (line > previous_line + 1 and position is distinct from previous_position + 1)
        ) over (partition by file_id order by line)) as sentence
    from in_sequence
),

lengths as (
    select
        sentence,
        max(position) as last_position
    from in_sentences
    group by sentence
)

select
    in_sentences.* exclude (problem, previous_position, previous_line),
    case
        when in_sentences.problem is not null then in_sentences.problem
        when in_sentences.position not in (1, coalesce(in_sentences.previous_position, 0) + 1)
            then 'id ' || in_sentences.position || ' is out of sequence: ids count up from 1'
        when in_sentences.head > lengths.last_position
            then format(
                'head {} is outside its {}-word sentence', in_sentences.head, lengths.last_position
            )
    end as problem,
    if(in_sentences.lemma in ('_', ''), 'words have no lemma, so their form is used', null)
        as remark
from in_sentences
inner join lengths on in_sentences.sentence = lengths.sentence
