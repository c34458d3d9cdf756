-- The rows that were read, with the joined sentences in place of their originals.
select * from read_rows
where sentence_key(part_id, sentence) not in (select pieces.sentence from pieces)
union all by name
select * from joined_rows
