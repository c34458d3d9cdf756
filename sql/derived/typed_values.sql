-- One row per document that has metadata. In place of `all_keys` stands a column for each key.
select
    document,
    all_keys
from castable_values
group by document
