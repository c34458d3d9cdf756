-- The compared words' vectors, less their mean, and of length 1. One row per word that has one.
-- A vector file writes _ for a space.
with matched as (
    select
        vocabulary.word_id,
        vocabulary.word,
        entries.vector,
        sqrt(list_dot_product(entries.vector, entries.vector)) as length
    from (
        select distinct
            word_id,
            word,
            unnest([word, replace(word, ' ', '_')]) as spelling
        from vocabulary
    ) as vocabulary
    inner join _distsim.vector_entries as entries on vocabulary.spelling = entries.word
    where entries.part_id = $part_id and length > 0
    qualify entries.line = min(entries.line) over (partition by vocabulary.word_id)
),

means as (
    select
        place,
        round(avg(value), 7)::float as mean
    from (
        select
            generate_subscripts(vector, 1) as place,
            unnest(vector) / length as value
        from matched
    ) as cells
    group by place
),

centre as (
    select list(mean order by place) as mean from means
),

centred as (
    select
        matched.word_id,
        matched.word,
        list_transform(
            generate_series(1, len(matched.vector)),
            lambda place: matched.vector[place] / matched.length - centre.mean[place]
        ) as vector
    from matched
    cross join centre
),

measured as (
    select
        *,
        sqrt(list_dot_product(vector, vector)) as length
    from centred
)

select
    word_id,
    word,
    list_transform(vector, lambda value: (value / length)::float) as vector
from measured
where length > 1e-5
order by word_id
