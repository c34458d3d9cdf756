-- Every occurrence of a term, and whether another overlaps it. One row per stretch of a sentence.
with recursive walks as (
    select
        term_words.sentence,
        term_words.position as first,
        term_words.position as last,
        steps.node,
        steps.term
    from term_words
    inner join steps on term_words.word = steps.word
    where steps.length = 1
    union all
    select
        walks.sentence,
        walks.first,
        term_words.position as last,
        steps.node,
        steps.term
    from walks
    inner join term_words
        on walks.sentence = term_words.sentence and walks.last + 1 = term_words.position
    inner join steps on walks.node = steps.source_node and term_words.word = steps.word
),

stretches as (
    select
        sentence,
        first,
        last,
        min(term) as term
    from walks
    where term is not null
    group by sentence, first, last
)

select
    *,
    row_number() over () as match_id,
    coalesce(
        first <= max(last) over (in_order rows between unbounded preceding and 1 preceding)
        or last >= lead(first) over in_order, false
    ) as is_contested
from stretches
window in_order as (partition by sentence order by first, last)
