-- Merged n-grams, as sql/load/ngrams/coded_rows.sql reads them.
select
    *,
    null::varchar as problem
from merged
