-- Keeps the vectors of some words, which come as the cells of one matrix.
insert into _distsim.vector_entries by name
with gathered as (
    select
        place // $dimensions as number,
        list_select(list(value), list_grade_up(list(place))) as vector
    from encoded_cells
    group by number
)

select
    $part_id as part_id,
    (select parts.words from _distsim.parts where parts.part_id = $part_id) + given.number as line,
    given.word,
    gathered.vector
from unnest($words::varchar[]) with ordinality as given (word, number)
inner join gathered on given.number = gathered.number + 1;

update _distsim.parts
set words = words + len($words::varchar[]), entries = entries + len($words::varchar[])
where part_id = $part_id;
