-- The relation `triples` for one bundle. The stored counts are by document, and so fit no block.
select
    inputs.source,
    mapped_links.relation,
    mapped_links.preposition,
    mapped_links.head,
    mapped_links.head_pos,
    mapped_links.dependent,
    mapped_links.dependent_pos,
    sum(mapped_links.frequency)::bigint as frequency,
    mapped_links.is_context
from mapped_links
inner join inputs on mapped_links.part_id = inputs.part_id
where
    mapped_links.sentence in (
        select sentence_key(own.part_id, own.sentence) from selected_sentences as own
        where own.tokens_before = 0
    )
group by all
