-- Whether --source and --where both select each document.
select
    part_id,
    document,
    is_named and document in (select matching.document from matching) as is_chosen
from named_documents
