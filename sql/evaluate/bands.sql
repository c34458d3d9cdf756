-- The metrics by frequency or by number of attributes, in bands of 1, 3, 10, 30 and so on.
-- Over each model's evaluated words, or over the common headwords. Vectors have no counts of their
-- own, and take those of the first model that has the word.
with counted as (
    select
        word,
        arg_min(if($by = 'frequency', size, word_attributes), list_position($models, model)) as size
    from word_results
    where list_contains($models, model)
    group by word
),

sized as (
    select
        word_results.* exclude (size),
        coalesce(
            if($common, null, if($by = 'frequency', word_results.size, word_attributes)),
            counted.size
        ) as size
    from word_results
    inner join counted on word_results.word = counted.word
    where
        list_contains($models, word_results.model) and word_results.synonyms is not null
        and if(
            $common,
            word_results.word in (
                select common_words.word from common_words
                where common_words.synonyms is not null
            ),
            word_results.has_list
        )
),

bands as (
    select
        (digits.digit * 10 ** powers.power)::bigint as low,
        lead(low) over (order by low) - 1 as high
    from unnest([1, 3]) as digits (digit)
    cross join range(18) as powers (power)
)

select
    sized.model,
    bands.low,
    bands.high,
    count(*) as words,
    avg(columns('^(p_at_.*|map.*|inv_r)$'))
from sized
asof left join bands on ceil(sized.size) >= bands.low
group by sized.model, bands.low, bands.high
order by list_position($models, sized.model), bands.low
