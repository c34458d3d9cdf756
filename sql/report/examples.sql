-- The first and the last occurrence of each of those words, with ten tokens to each side.
with positions as (
    select
        (rowid << 30) + generate_subscripts(type_ids, 1) as position,
        unnest(type_ids) as type_id
    from _distsim.sentences
    where part_id in (
        select inputs.part_id from inputs
        where inputs.is_selected
    )
),

ends as (
    select
        example_types.place,
        unnest(list_distinct([min(positions.position), max(positions.position)])) as position
    from positions
    inner join example_types on positions.type_id = example_types.type_id
    group by example_types.place
),

sentence_ends as (
    select
        position >> 30 as sentence_row,
        list(place) as places,
        list(position & ((1 << 30) - 1)) as spots
    from ends
    group by sentence_row
),

windows as (
    select
        sentence_ends.sentence_row,
        unnest(sentence_ends.places) as place,
        unnest(sentence_ends.spots) as spot,
        unnest(list_transform(
            sentence_ends.spots, lambda own: sentences.type_ids[greatest(1, own - 10):own + 10]
        )) as type_ids
    from _distsim.sentences
    inner join sentence_ends on sentences.rowid = sentence_ends.sentence_row
),

window_tokens as (
    select
        * exclude (type_ids),
        generate_subscripts(type_ids, 1) - least(spot, 11) as distance,
        unnest(type_ids) as type_id
    from windows
)

select
    window_tokens.place,
    [
        string_agg(token_types.form, ' ' order by window_tokens.distance)
        filter (where window_tokens.distance < 0),
        any_value(token_types.form) filter (where window_tokens.distance = 0),
        string_agg(token_types.form, ' ' order by window_tokens.distance)
        filter (where window_tokens.distance > 0)
    ] as parts
from window_tokens
inner join _distsim.token_types on window_tokens.type_id = token_types.type_id
group by window_tokens.place, window_tokens.sentence_row, window_tokens.spot
order by window_tokens.place, window_tokens.sentence_row, window_tokens.spot
