-- The schemes that were added to this database. One row per scheme.
select
    kind,
    name,
    description,
    sql
from _distsim.stored_schemes
