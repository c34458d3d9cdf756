-- Whether the window counter can follow the rules. What the audit may have to name is left to SQL.
select
    coalesce(
        bool_and(number is not null and coalesce(frequency > 0 and isfinite(frequency), false))
        and count(*) = (select count(*) from rules where columns('^key_') is not null)
        and (not $classifies or count(distinct lacks_class) = 1),
        false
    ) as is_fit,
    any_value(lacks_class) as lacks_class,
    count(distinct if(is_rightward, distance, -distance)) as places,
    count(distinct slot) as slots
from rules
