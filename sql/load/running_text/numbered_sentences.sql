-- A batch's rows as they are stored, with the sentences numbered from 1 within their source.
with sources as (
    select
        unnest(map_keys(given.names)) as part_id,
        unnest(map_values(given.names)) as source
    from (values ($sources::json::map (integer, varchar))) as given (names)
),

earlier as (
    select
        sources.part_id,
        coalesce(sum(parts.entries), 0) as sentences
    from sources
    left join _distsim.parts on sources.source = parts.source
    group by sources.part_id
),

-- Numbered apart, so that the lists are not sorted.
numbers as (
    select
        rowid as piece,
        dense_rank() over (partition by part_id order by sentence) as number
    from new_sentences
)

select
    new_sentences.part_id,
    earlier.sentences::bigint + numbers.number as sentence,
    list_transform(new_sentences.type_numbers, lambda number: number + $first_type_id) as type_ids,
    new_sentences.heads,
    new_sentences.relations,
    coalesce(cuts.tokens_before, 0) as tokens_before,
    sentence_documents.document,
    list_transform(cuts.next_types, lambda number: number + $first_type_id) as next_type_ids
from new_sentences
inner join numbers on new_sentences.rowid = numbers.piece
inner join earlier on new_sentences.part_id = earlier.part_id
inner join sentence_documents on new_sentences.sentence = sentence_documents.sentence
left join cuts on new_sentences.rowid = cuts.piece
