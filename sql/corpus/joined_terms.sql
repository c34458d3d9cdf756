-- The multi-word terms that are single words in all running text. One row per term.
select
    term_entries.term,
    coalesce(sum(term_counts.frequency), 0)::bigint as frequency
from _distsim.term_entries
left join _distsim.term_counts on term_entries.term = term_counts.term
group by term_entries.term
order by frequency desc, term_entries.term asc
