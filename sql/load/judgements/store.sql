-- Keeps a batch of verdicts, and the empty ones that may clear another. Where a file has times,
-- a line with neither verdict nor time was never judged.
insert into _distsim.judgement_entries by name
select
    part_id,
    word,
    neighbour,
    pos,
    verdict,
    judge,
    note,
    word_group,
    judged_at,
    saved_at,
    file_id,
    line
from parsed
where problem is null and (verdict is not null or judged_at is not null or not has_times)
qualify row_number() over (
    partition by file_id, word, neighbour, pos, lower(judge), judged_at
    order by verdict is null asc, line desc
) = 1
