-- The members for the kernel, which takes only words with a weight.
select
    word_id,
    group_number,
    neighbour_id
from members
where
    word_id in (select norms.word_id from norms)
    and neighbour_id in (select norms.word_id from norms)
order by all
