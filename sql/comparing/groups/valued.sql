-- Each document with the metadata that it is grouped by. In place of `value_and_number` stand that
-- column as `value`, and as `number` its year if it is a date, or else its number if it has one.
select
    document,
    words,
    value_and_number
from _distsim.typed_documents
