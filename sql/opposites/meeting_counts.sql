-- How often the suspects stand 4 to 10 places apart, and how often within 20 places they follow or
-- precede the same word. A pair has several rows, which add up.
-- Tokens are matched in blocks of places, as a line may be a whole corpus.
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
)

select
    unnest([sides.word_id, sides.other_id]) as word_id,
    unnest([sides.other_id, sides.word_id]) as neighbour_id,
    count(*) filter (where sides.distance <= 10) // 2 as near,
    count(*) filter (where own.form_code = other.form_code) as parallel
from sides
left join word_types as own on sides.own_type = own.type_id
left join word_types as other on sides.other_type = other.type_id
group by sides.word_id, sides.other_id
