-- Whether the window counter can follow the rules. It leaves to SQL what the audit may have to name.
select
    coalesce(
        bool_and(number is not null and coalesce(frequency > 0 and isfinite(frequency), false))
        and count(*) = (select count(*) from rules where columns('^key_') is not null)
        and (not $classifies or count(distinct lacks_class) = 1),
        false
    ) as is_fit,
    any_value(lacks_class) as lacks_class,
    count(distinct slot) as slots
from rules
