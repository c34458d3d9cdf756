-- The old models.
select
    name,
    kind,
    pos,
    objects,
    reranking
from _distsim.builds
