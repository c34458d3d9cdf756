-- What can tell two models apart where their visible settings agree.
select
    name,
    part_ids,
    words_digest,
    headwords_digest
from _distsim.builds
