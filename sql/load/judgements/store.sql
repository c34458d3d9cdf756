-- Keeps a batch of verdicts. Among files under one --name, the last counts.
insert into _distsim.judgement_entries by name
select * exclude (file_id, line, layout_problem, given_verdict, problem, remark) from parsed
where problem is null and verdict is not null
qualify row_number() over (
    partition by part_id, word, neighbour, pos, judge order by file_id desc, line desc
) = 1
