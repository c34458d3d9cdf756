-- Keeps the counts of a batch's dependencies.
insert into _distsim.triple_counts by name
select
    mapped_links.part_id,
    mapped_links.relation,
    mapped_links.preposition,
    mapped_links.head,
    mapped_links.head_pos,
    mapped_links.dependent,
    mapped_links.dependent_pos,
    mapped_links.is_context,
    sentence_documents.document,
    sum(mapped_links.frequency) as frequency
from mapped_links
left join sentence_documents on mapped_links.sentence = sentence_documents.sentence
group by all
