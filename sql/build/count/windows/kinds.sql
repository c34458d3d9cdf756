-- The kinds of token that a part can tell apart without looking at a code.
select
    *,
    (row_number() over (order by pos, share, has_lemma))::integer as kind
from (
    select distinct
        pos,
        share,
        lemma_code is not null as has_lemma
    from token_readings
) as readings
