-- Ready-made triples are taken at their word, whatever their word classes.
select
    *,
    null::bigint as sentence,
    false as check_classes
from parsed
where problem is null and frequency > 0
