-- Each token with each other token of its sentence, up to 50 places away, in numbers: word_of(code)
-- spells one. Filter on distance, or all 50 are computed. N-grams reach two places. Rows repeat.
with places as not materialized (
    select
        distances.distance::integer as distance,
        sides.is_rightward
    from range(1, 51) as distances (distance)
    cross join (values (true), (false)) as sides (is_rightward)
),

-- A pair belongs to the stored row that holds its left token.
stretches as (
    select
        sentences.source,
        places.*,
        sentences.type_ids || coalesce(sentences.next_type_ids, []) as ids,
        greatest(0, least(len(sentences.type_ids), len(ids) - places.distance)) as pairs,
        case when places.is_rightward then 0 else places.distance end as before_own,
        places.distance - before_own as before_other
    from selected_sentences as sentences
    cross join places
),

trigrams as (
    select
        inputs.source,
        type_trigrams.* exclude (part_id),
        true as has_bigram
    from _distsim.type_trigrams
    inner join inputs on type_trigrams.part_id = inputs.part_id
    where inputs.is_selected
    union all
    select
        source,
        -first_code as first_type,
        -second_code as second_type,
        -third_code as third_type,
        frequency,
        n = 2 as has_bigram
    from listed_ngrams
),

near as (
    select * from places
    where distance <= 2
),

counted as (
    select
        trigrams.*,
        near.*,
        case
            when near.distance = 2 then trigrams.third_type
            when trigrams.has_bigram then trigrams.second_type
        end as last_type
    from trigrams
    cross join near
),

pairs as (
    select
        source,
        distance,
        is_rightward,
        unnest(ids[before_own + 1:before_own + pairs]) as own_type,
        unnest(ids[before_other + 1:before_other + pairs]) as other_type,
        unnest(ids[2:pairs + 1]) as second_type,
        1::bigint as frequency
    from stretches
    union all
    select
        source,
        distance,
        is_rightward,
        case when is_rightward then first_type else last_type end as own_type,
        case when is_rightward then last_type else first_type end as other_type,
        second_type,
        frequency
    from counted
)

select
    pairs.source,
    own.form_code,
    own.lemma_code,
    own.pos,
    own.share,
    pairs.distance,
    pairs.is_rightward,
    other.form_code as other_form_code,
    other.context_code as other_lemma_code,
    case pairs.distance when 2 then middle.context_code end as middle_lemma_code,
    pairs.frequency
from pairs
-- DuckDB joins by array if it knows the key's range, as it does for a remainder. This one changes
-- no number.
inner join token_readings as own on pairs.own_type % 2147483647 = own.type_id
inner join token_readings as other on pairs.other_type % 2147483647 = other.type_id
inner join token_readings as middle on pairs.second_type % 2147483647 = middle.type_id
