-- The words to judge: those given, and those of the built-in groups named. A word is asked once.
with given as (
    select
        unnest($groups::varchar[]) as word_group,
        fold(unnest($words::varchar[])) as word
    union all
    select * from built_in_groups
    where list_contains($built_in::varchar[], word_group)
)

select
    min(word_group) as word_group,
    word
from given
group by word
