-- What a selection rests on; a model is out of date once this changes. One row.
with by_part as (
    select
        part_id,
        sum(md5_number_lower(document::varchar)) filter (where not is_named) as left_out
    from named_documents
    group by part_id
    having bool_or(is_named)
),

joined as (
    select sum(md5_number_lower(term_counts::varchar))::varchar as terms
    from _distsim.term_counts
    semi join by_part on term_counts.part_id = by_part.part_id
)

select
    coalesce(list(parts.part_id order by parts.part_id), []) as part_ids,
    any_value(joined.terms) as terms_digest,
    nullif(concat_ws(' ', sum(by_part.left_out), terms_digest), '') as digest
from _distsim.parts
cross join joined
left join by_part on parts.part_id = by_part.part_id
where
    by_part.part_id is not null or parts.format = 'lexicon'
    or (parts.format = 'metadata' and $has_condition)
