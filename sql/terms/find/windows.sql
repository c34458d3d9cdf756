-- Each place where a term may start, with the token before it and the six from it on. The text is
-- cut into 500 stretches of equal length.
with placed as (
    select
        part_id,
        sentence,
        tokens_before,
        (
            500 * sum(len(type_ids)) over (order by part_id, sentence, tokens_before)
            // ($tokens + 1)
        )::smallint
            as stretch
    from read_rows
),

padded as (
    select
        placed.stretch,
        len(read_rows.type_ids) as length,
        [-1]
        || read_rows.type_ids
        || coalesce(read_rows.next_type_ids[:5], [])
        || [-1, -1, -1, -1, -1]
            as ids
    from read_rows
    inner join placed
        on
            read_rows.part_id = placed.part_id
            and read_rows.sentence = placed.sentence
            and read_rows.tokens_before = placed.tokens_before
),

places as (
    select
        stretch,
        unnest(ids[1:length]) as t0,
        unnest(ids[2:length + 1]) as t1,
        unnest(ids[3:length + 2]) as t2,
        unnest(ids[4:length + 3]) as t3,
        unnest(ids[5:length + 4]) as t4,
        unnest(ids[6:length + 5]) as t5,
        unnest(ids[7:length + 6]) as t6
    from padded
)

select
    places.*,
    first_word.code as c1,
    second_word.code as c2,
    first_word.role || second_word.role as roles
from places
inner join roles as first_word on places.t1 = first_word.type_id and first_word.role in ('n', 'a')
inner join
    roles as second_word
    on places.t2 = second_word.type_id and second_word.role in ('n', 'a', 'l')
