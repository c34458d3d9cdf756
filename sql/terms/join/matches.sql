-- Every occurrence of a term, and whether another overlaps it. One row per stretch of a sentence.
-- Of two terms that fit one stretch, that with more of its words as they are written wins.
with recursive walks as (
    select
        pairs.sentence,
        pairs.position as first,
        pairs.position as last,
        [pairs.type_id] as type_ids,
        [pairs.head] as heads,
        [pairs.tokens_before] as stored_in,
        type_words.is_form::integer as forms,
        steps.node,
        steps.term
    from token_pairs as pairs
    inner join type_words on pairs.type_id = type_words.type_id
    inner join steps on type_words.word = steps.word and steps.length = 1
    union all
    select
        walks.sentence,
        walks.first,
        walks.last + 1 as last,
        list_append(walks.type_ids, pairs.next_type_id) as type_ids,
        list_append(walks.heads, pairs.next_head) as heads,
        list_append(walks.stored_in, pairs.next_tokens_before) as stored_in,
        walks.forms + type_words.is_form::integer as forms,
        steps.node,
        steps.term
    from walks
    inner join
        token_pairs as pairs
        on walks.sentence = pairs.sentence and walks.last = pairs.position
    inner join type_words on pairs.next_type_id = type_words.type_id
    inner join steps on walks.node = steps.source_node and type_words.word = steps.word
),

stretches as (
    select * exclude (node) from walks
    where term is not null
    qualify row_number() over (partition by sentence, first, last order by forms desc, term asc) = 1
)

select
    * exclude (heads, forms),
    forms = len(type_ids) as is_as_written,
    -- The first word whose head lies outside the term; NULL without a parse.
    list_position(list_transform(heads, lambda head: head not between first and last), true)
        as root,
    row_number() over () as match_id,
    coalesce(
        first <= max(last) over (in_order rows between unbounded preceding and 1 preceding)
        or last >= lead(first) over in_order, false
    ) as is_contested
from stretches
window in_order as (partition by sentence order by first, last)
