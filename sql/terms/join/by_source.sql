-- How many occurrences were joined in each source, in the loads from a given one on.
select
    parts.source,
    sum(term_counts.frequency)::bigint as times
from _distsim.term_counts
inner join _distsim.parts on term_counts.part_id = parts.part_id
where parts.part_id >= $first_part_id
group by parts.source
