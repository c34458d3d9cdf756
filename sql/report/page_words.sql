-- A model's words that have a list, the most frequent first. Vectors go by another model's counts.
with frequencies as (
    select
        word,
        coalesce(max(size) filter (where model = $model), max(size)) as frequency,
        bool_or(model = $model and has_list) as has_list
    from word_results
    group by word
)

select
    vocabulary.word_id,
    vocabulary.word,
    frequencies.has_list,
    (row_number() over (
        order by
            frequencies.has_list desc, frequencies.frequency desc nulls last, vocabulary.word asc
    ) - 1)::integer as place
from vocabulary
inner join frequencies on vocabulary.word = frequencies.word
