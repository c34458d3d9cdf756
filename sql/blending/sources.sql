-- The sources of vectors: files that were loaded, and what encoders gave.
select
    part_id,
    source,
    format,
    words,
    parser as folder_digest
from _distsim.parts
where format in ('word2vec', 'encoder')
order by source
