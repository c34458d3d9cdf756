-- Keeps the sentences, numbered from 1 within their source. Runs before store_types.sql.
-- new_sentences is in reading order, so its row numbers spare a sort.
insert into _distsim.sentences
with sources as (
    select
        unnest($part_ids) as part_id,
        unnest($sources) as source
),

earlier as (
    select
        sources.part_id,
        coalesce(sum(parts.entries), 0) as sentences
    from sources
    left join _distsim.parts on sources.source = parts.source
    group by sources.part_id
),

firsts as (
    select
        part_id,
        min(rowid) as first_row
    from new_sentences
    group by part_id
)

select
    new_sentences.part_id,
    earlier.sentences::bigint + (new_sentences.rowid - firsts.first_row + 1) as sentence,
    list_transform(new_sentences.type_numbers, lambda number: number + $first_type_id) as type_ids,
    new_sentences.heads,
    new_sentences.relations
from new_sentences
inner join firsts on new_sentences.part_id = firsts.part_id
inner join earlier on new_sentences.part_id = earlier.part_id
