-- Each side's size, and into how many bundles it is dealt. One row per side that has a document.
-- There are about 24 bundles in all, of about one size. A bundle is made of whole documents, unless
-- these are too few or one of them is most of the side: then it is a block of the text.
with sizes as (
    select
        side,
        count(*) filter (where words > 0) as documents,
        sum(words)::bigint as words,
        max(words) as longest
    from side_documents
    group by side
),

wanted as (
    select
        *,
        documents < 6 or 2 * longest > words as in_blocks,
        least(20, greatest(4, round(24 * words / sum(words) over ()))) as share
    from sizes
)

select
    side,
    documents,
    words,
    in_blocks,
    if(in_blocks, share, least(share, documents))::integer as bundles
from wanted
order by side
