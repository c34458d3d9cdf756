-- Enters the parts of a load in the catalog. Tags add to those that the source has.
insert into _distsim.parts by name
with new_parts as (
    select unnest($parts::json::struct(
        part_id integer, source varchar, format varchar,
        words bigint, entries bigint, ngram_orders integer[], parser varchar, language varchar
    )[], max_depth := 2)
)

select
    new_parts.*,
    map_concat(sources.tags, map($tag_keys::varchar[], $tag_values::varchar[])) as tags,
    make_timestamp(epoch_us(now())) as loaded_at
from new_parts
left join _distsim.sources on new_parts.source = sources.name
