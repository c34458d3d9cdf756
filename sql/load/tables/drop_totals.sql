-- Takes out the row in which a spreadsheet adds up a file's counts. The word total is data unless
-- its count is the sum of the others or, in a long list that may have been cut, above it.
delete from parsed
where
    rowid in (
        with files as (
            select
                file_id,
                sum(total) as total,
                sum(counted_rows) - 1 as others
            from file_sums
            group by file_id
            having 2::hugeint * max(highest) >= sum(file_sums.total)
        ),

        largest as materialized (
            select
                parsed.rowid as place,
                parsed.*
            from parsed
            inner join files on parsed.file_id = files.file_id
            where
                (2::hugeint * parsed.frequency = files.total and files.others > 1)
                or (2::hugeint * parsed.frequency > files.total and files.others >= 20)
        )

        select place from largest
        where names_a_total(
            concat_ws(' ', *columns('^(w\d|word|attribute|label|head|dependent|form|lemma)$'))
        )
    )
returning part_id, 'total rows left out' as remark, 1 as times
