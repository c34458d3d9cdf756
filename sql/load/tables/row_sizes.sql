-- Distinct first words, and rows, per part.
select
    part_id,
    count(distinct word) as words,
    count(*) as entries
from parsed
where problem is null and remark is null
group by part_id
