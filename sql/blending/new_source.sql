-- Enters an encoder as a source, so far without vectors.
update _distsim.metadata set last_part_id = last_part_id + 1;

insert into _distsim.parts by name
select
    last_part_id as part_id,
    $source as source,
    'encoder' as format,
    map() as tags,
    0 as words,
    0 as entries,
    [] as ngram_orders,
    $folder_digest as parser,
    make_timestamp(epoch_us(now())) as loaded_at
from _distsim.metadata;
