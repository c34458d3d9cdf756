-- The terms, each as the tokens that text is cut into, and as a treebank may have it: cut at
-- spaces only. One row per term and way of cutting it in two or more.
with cut as (
    select
        term,
        unnest([tokens_of(term), string_split(term, ' ')]) as words
    from spelled
)

select
    min(term) as term,
    words
from cut
where len(words) > 1 and regexp_matches(term, '[\pL\pN]')
group by words
