-- Each tested word's change, and the false discovery rate at which it would be called changed.
-- Its p-value is the share of all words' random deals that score as high, which Benjamini and
-- Hochberg's (1995) procedure then corrects.
with places as (
    select
        *,
        row_number() over (order by score desc, deal desc, word_id asc) as place
    from scores
),

chances as (
    select
        word_id,
        score,
        (1 + place - row_number() over (order by place))
        / (1 + (select count(*) from scores where scores.deal > 0)) as p_value
    from places
    where deal = 0
),

tested as (
    select
        word_ids.word,
        chances.score as change,
        chances.p_value * count(*) over () / count(*) over (order by chances.p_value) as rate
    from chances
    inner join word_ids on chances.word_id = word_ids.word_id
    semi join first_vocabulary as one on word_ids.first_id = one.word_id and one.is_headword
    semi join second_vocabulary as other on word_ids.second_id = other.word_id
)

select
    word,
    change,
    least(1, min(rate) over (order by change)) as q_value
from tested
