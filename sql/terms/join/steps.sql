-- The terms as a tree: from the words read so far, by one more word, to a longer start of a term.
-- term is set where that completes one.
with starts as (
    select
        term,
        words,
        unnest(range(1, len(words) + 1)) as length
    from cut_terms
)

select
    -- Not hash(), which gives many a pair of real words the same number.
    md5_number(words[:length - 1]::varchar) as source_node,
    words[length] as word,
    md5_number(words[:length]::varchar) as node,
    length,
    any_value(term) filter (where length = len(words)) as term
from starts
group by all
