-- How the suspects meet in sentences: how much more often than by chance they stand 4 to 10 places
-- apart, and how often within 20 places they follow or precede the same word. One row per ordered
-- pair. Tokens are matched in blocks of places, as a line may be a whole corpus.
with later as (
    select
        *,
        unnest(generate_series((position - 20) // 64, position // 64)) as block
    from suspect_tokens
),

met as (
    select
        earlier.word_id,
        later.word_id as other_id,
        later.position - earlier.position as distance,
        [earlier.type_before, earlier.type_after] as own_types,
        [later.type_before, later.type_after] as other_types
    from suspect_tokens as earlier
    inner join later on earlier.sentence = later.sentence and earlier.position // 64 = later.block
    semi join
        suspects
        on earlier.word_id = suspects.word_id and later.word_id = suspects.neighbour_id
    where later.position - earlier.position between 4 and 20
),

sides as (
    select
        word_id,
        other_id,
        distance,
        unnest(own_types) as own_type,
        unnest(other_types) as other_type
    from met
),

word_types as (
    select * from token_readings
    where context_lemma is not null
),

counted as (
    select
        unnest([sides.word_id, sides.other_id]) as word_id,
        unnest([sides.other_id, sides.word_id]) as neighbour_id,
        count(*) filter (where sides.distance <= 10) // 2 as near,
        count(*) filter (where own.form_code = other.form_code) as parallel
    from sides
    left join word_types as own on sides.own_type = own.type_id
    left join word_types as other on sides.other_type = other.type_id
    group by sides.word_id, sides.other_id
),

totals as (
    select
        word_id,
        count(*) as tokens
    from suspect_tokens
    group by word_id
)

select
    counted.word_id,
    counted.neighbour_id,
    sum(counted.near)::bigint as near,
    greatest(0, sum(counted.near) - 14 * any_value(own.tokens::double * other.tokens) / $tokens)
        as beyond_chance,
    sum(counted.parallel)::bigint as parallel
from counted
inner join totals as own on counted.word_id = own.word_id
inner join totals as other on counted.neighbour_id = other.word_id
group by counted.word_id, counted.neighbour_id
