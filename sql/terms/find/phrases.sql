-- Each occurrence of two to five tokens that has the shape of a term: content words, one at least a
-- noun, with perhaps a link and an article between them. Codes past its end are 0.
with frequent as (
    select
        c1,
        c2
    from windows
    group by c1, c2
    having count(*) >= $fewest
),

coded as (
    select
        windows.*,
        windows.roles || third.role || fourth.role || fifth.role as all_roles,
        third.code as c3,
        fourth.code as c4,
        fifth.code as c5
    from windows
    semi join frequent on windows.c1 = frequent.c1 and windows.c2 = frequent.c2
    inner join roles as third on windows.t3 = third.type_id
    inner join roles as fourth on windows.t4 = fourth.type_id
    inner join roles as fifth on windows.t5 = fifth.type_id
),

shapes as (
    select
        firsts.all_roles,
        lengths.n::integer as n
    from (select distinct all_roles from coded) as firsts
    cross join range(2, 6) as lengths (n)
    where
        regexp_full_match(firsts.all_roles[:lengths.n], '[na]((ld?)?[na])+')
        and contains(firsts.all_roles[:lengths.n], 'n')
)

select
    coded.stretch,
    coded.c1,
    coded.c2,
    if(shapes.n >= 3, coded.c3, 0) as c3,
    if(shapes.n >= 4, coded.c4, 0) as c4,
    if(shapes.n >= 5, coded.c5, 0) as c5,
    [coded.t1, coded.t2, coded.t3, coded.t4, coded.t5][:shapes.n] as type_ids,
    coded.t0 as type_before,
    [coded.t3, coded.t4, coded.t5, coded.t6][shapes.n - 1] as type_after
from coded
inner join shapes on coded.all_roles = shapes.all_roles
