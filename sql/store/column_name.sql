-- The column of `documents` that holds a key of metadata.
create or replace macro _distsim.column_name(given_key) as
lower(given_key)
|| case when lower(given_key) in ('source', 'document', 'name', 'words') then '_own' else '' end
