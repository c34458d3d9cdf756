-- How many products the self-join takes for each word. One row per word with a weight.
with postings as (
    select
        attribute_id,
        count(*) as words
    from cell_weights
    group by attribute_id
)

select
    vocabulary.word,
    vocabulary.is_headword or $every_word as has_list,
    sum(postings.words)::bigint as products
from cell_weights
inner join postings on cell_weights.attribute_id = postings.attribute_id
inner join vocabulary on cell_weights.word_id = vocabulary.word_id
group by vocabulary.word, vocabulary.is_headword
order by vocabulary.word
