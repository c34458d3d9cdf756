-- The lines of a batch of treebanks that should hold a word, each with its id and its sentence.
-- Comments, ranges (2-3) and empty nodes (5.1) are not words.
with numbered as (
    select
        sentence_key(file_id, line) as place,
        -- A line with spaces for tabs still tells which sentence it spoils.
        try_cast(regexp_extract(text, '^\s*\d+\s') as integer) as position
    from lines
    where batch = $batch and not regexp_matches(text, '^\s*(#|$|\d+[-.]\d+\t)')
),

in_sequence as (
    select
        *,
        lag(place) over reading_order as previous_place,
        lag(position) over reading_order as id_before,
        case when previous_place >> 40 = place >> 40 then id_before end as previous_position
    from numbered
    window reading_order as (order by place)
)

select
    place,
    position,
    position not in (1, coalesce(previous_position, 0) + 1) as is_out_of_sequence,
    -- A sentence starts where the id restarts, with or without a blank line.
    last_value(
        case
            when
                position = 1 or previous_place is null or position <= previous_position
                or previous_place >> 40 <> place >> 40
                or (place > previous_place + 1 and position is distinct from previous_position + 1)
                then place
        end ignore nulls
    ) over (order by place) as sentence
from in_sequence
