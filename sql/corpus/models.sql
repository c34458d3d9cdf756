-- The models, with their settings and what they were built from. One row per model.
select
    * exclude (
        part_ids, counts_key, objects, words_digest, headwords_digest, recipe, left_out_digest
    )
from _distsim.builds
order by name
