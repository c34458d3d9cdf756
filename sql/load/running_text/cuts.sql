-- How the pieces of each long line fit together. One row per such row of `pieces`, with the
-- 50 tokens that follow it.
with of_long_lines as (
    select
        piece,
        sentence,
        len(type_numbers) as length,
        type_numbers[:50] as start
    from pieces
    where sentence in (
        select cut.sentence from pieces as cut
        group by cut.sentence
        having count(*) > 1
    )
),

placed as (
    select
        *,
        (sum(length) over (partition by sentence order by piece) - length)::integer as tokens_before
    from of_long_lines
)

select
    sentence,
    piece,
    tokens_before,
    flatten(list(start) over (
        partition by sentence order by tokens_before
        range between length following and length + 49 following -- noqa: PRS
    ))[:50] as next_types
from placed
