-- Each candidate with each token in its reach. Its form and lemma are tagged, under codes of their
-- own, which are negative.
with tokens as (
    select
        sample.source,
        sample.candidate,
        sample.own_position,
        sample.position,
        token_readings.*
    from sample
    inner join token_readings on sample.type_id = token_readings.type_id
    where abs(sample.position - sample.own_position) <= 50
),

pairs as (
    select
        own.source,
        own.candidate,
        own.form,
        own.lemma,
        own.pos,
        own.share,
        abs(other.position - own.position)::integer as distance,
        other.position > own.position as is_rightward,
        least(own.position, other.position) as low,
        greatest(own.position, other.position) as high,
        other.form_code as other_form_code,
        other.context_code as other_lemma_code,
        middle.context_code as middle_lemma_code
    from tokens as own
    inner join tokens as other on own.candidate = other.candidate and own.position <> other.position
    left join tokens as middle
        on
            own.candidate = middle.candidate and own.position + other.position = 2 * middle.position
            and abs(other.position - own.position) = 2
    where own.position = own.own_position
)

select
    * replace (
        tagged(form, candidate, low, high) as form,
        tagged(lemma, candidate, low, high) as lemma
    ),
    (-2 * row_number() over ())::integer as form_code,
    case when pairs.lemma is not null then form_code + 1 end as lemma_code
from pairs
