-- The distinct tokens of a batch of text, numbered from 0.
-- Cutting at spaces first leaves the regular expression one pass over the distinct pieces.
-- Each list is made a step before it is unnested: in one step DuckDB copies the text for every
-- 2048 items, which is quadratic for a corpus on one line.
with split_lines as (
    select string_split(text, ' ') as pieces from lines
    where batch = $batch
),

pieces as (
    select distinct unnest(pieces) as piece from split_lines
),

split_pieces as (
    select tokens_of(piece) as forms from pieces
),

forms as (
    select distinct unnest(forms) as form from split_pieces
)

select
    (row_number() over (order by form) - 1)::integer as type_number,
    form,
    fold(form) as word,
    fold(form) as lemma,
    null::varchar as pos,
    false as has_lemma
from forms
