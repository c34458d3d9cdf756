-- The document of each of a batch's sentences: the last that starts before it, or else its file.
with sentences as (
    select
        part_id,
        sentence,
        sum(len(type_numbers))::bigint as words
    from new_sentences
    group by part_id, sentence
),

first_lines as (
    select sentence_key(file_id, 0) as start from staged_files
    where batch = $batch
    union
    select sentence_key(file_id, line) as start from starts
    where batch = $batch
)

select
    sentences.*,
    first_lines.start,
    (
        (select coalesce(max(known.document), 0) from _distsim.document_entries as known)
        + dense_rank() over (order by first_lines.start)
    )::integer as document
from sentences
asof inner join first_lines on sentences.sentence >= first_lines.start
