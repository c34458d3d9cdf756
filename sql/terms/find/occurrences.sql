-- The occurrences of the phrases that are frequent enough, each phrase with a number.
with frequent as (
    select
        c1,
        c2,
        c3,
        c4,
        c5,
        (row_number() over ())::integer as phrase
    from phrases
    group by c1, c2, c3, c4, c5
    having count(*) >= $fewest
)

select
    frequent.phrase,
    phrases.* exclude (c1, c2, c3, c4, c5)
from phrases
inner join frequent
    on
        (phrases.c1, phrases.c2, phrases.c3, phrases.c4, phrases.c5)
        = (frequent.c1, frequent.c2, frequent.c3, frequent.c4, frequent.c5)
