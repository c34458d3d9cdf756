-- The token types of a worker's shard, with words for its own ids.
select
    token_types.* exclude (word_id),
    words.word
from _distsim.token_types
inner join _distsim.words on token_types.word_id = words.word_id
