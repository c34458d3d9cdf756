-- A model's recipe, and what can tell it from another where their visible settings agree.
select
    recipe,
    part_ids,
    words_digest,
    headwords_digest
from _distsim.builds
where name = $name
