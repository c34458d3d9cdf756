-- Of the spellings that fold to one word the first counts, as tools write the most frequent first.
update parsed set remark = 'later spellings of a word left out'
where
    problem is null and remark is null and (part_id, line) not in (
        select (earlier.part_id, min(earlier.line)) from parsed as earlier
        where earlier.problem is null and earlier.remark is null
        group by earlier.part_id, earlier.word
    )
