-- Keeps a shard's token types.
insert into _distsim.token_types by name
select
    shard_types.* exclude (word) replace (shard_types.type_id + $first_type_id as type_id),
    words.word_id
from _distsim.words
inner join shard_types on words.word = shard_types.word
