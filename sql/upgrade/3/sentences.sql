-- A long line takes several rows.
alter table _distsim.sentences add column tokens_before integer default 0;

insert into _distsim.sentences by name
with starts as (
    select
        part_id,
        sentence,
        type_ids,
        unnest(range(0, len(type_ids), 200)) as tokens_before
    from _distsim.sentences
    where len(type_ids) > 1000 and heads is null
)

-- A slice would first copy the whole list.
select
    * replace (
        list_select(
            type_ids, generate_series(tokens_before + 1, least(tokens_before + 200, len(type_ids)))
        ) as type_ids
    )
from starts;

delete from _distsim.sentences
where len(type_ids) > 1000 and heads is null;
