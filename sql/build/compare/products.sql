-- How many products the self-join takes for the headwords.
with postings as (
    select
        count(*) as words,
        count(*) filter (where vocabulary.is_headword or $every_word) as headwords
    from cell_weights
    inner join vocabulary on cell_weights.word_id = vocabulary.word_id
    group by cell_weights.attribute_id
)

select coalesce(sum(headwords * (words - 1)), 0)::double as products from postings
