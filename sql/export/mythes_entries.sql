-- One LibreOffice entry per word, with one meaning. MyThes reads 16,384 bytes a line.
with fitting as (
    select * from exported
    qualify sum(strlen(neighbour) + 1) over (partition by word order by rank, neighbour) < 16000
)

select
    word,
    concat(
        word, '|1', chr(10),
        if(len($pos::varchar[]) = 1, '(' || lower(($pos::varchar[])[1]) || ')', '-'),
        '|', string_agg(neighbour, '|' order by rank, neighbour)
    ) as entry
from fitting
group by word
