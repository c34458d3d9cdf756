-- The stored rows of the bundles that are counted at once.
with wanted as (
    select * from row_bundles
    where list_contains($bundles::integer[], bundle)
)

select
    selected_sentences.*,
    wanted.bundle
from selected_sentences
inner join wanted on selected_sentences.stored_row = wanted.stored_row
