-- A seeded sample of the common headwords that the first model has a list for. With $split, half
-- have fewer attributes than that, as far as there are such; without, words that all models have a
-- list for come first.
with candidates as (
    select
        common_words.word,
        common_words.word_attributes,
        coalesce(common_words.word_attributes >= $split, false) as is_rich,
        $split is null and not bool_and(word_results.has_list) as is_patchy,
        sample_order($seed, common_words.word) as lot
    from common_words
    inner join word_results on common_words.word = word_results.word
    where list_contains($models, word_results.model)
    group by common_words.word, common_words.word_attributes
    having bool_or(word_results.has_list and word_results.model = $models[1])
),

drawn as (
    select
        *,
        row_number() over (partition by is_rich order by is_patchy, lot) as turn
    from candidates
    order by turn, is_rich
    limit $words
)

select
    word,
    word_attributes,
    is_rich
from drawn
order by is_rich, word
