-- Dependencies between content words, as lemmas. One row per source and triple.
select
    inputs.source,
    triple_counts.relation,
    triple_counts.preposition,
    triple_counts.head,
    triple_counts.head_pos,
    triple_counts.dependent,
    triple_counts.dependent_pos,
    sum(triple_counts.frequency)::bigint as frequency,
    triple_counts.is_context
from _distsim.triple_counts
inner join inputs on triple_counts.part_id = inputs.part_id
anti join left_out_documents on triple_counts.document = left_out_documents.document
where inputs.is_selected
group by all
