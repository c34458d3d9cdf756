-- The re-ranking's rows for the first lists on a page, in the page's order.
select
    page_pairs.place,
    reranking.*
from page_pairs
inner join reranking
    on page_pairs.word_id = reranking.word_id and page_pairs.neighbour_id = reranking.neighbour_id
where page_pairs.place < $words
order by page_pairs.place, page_pairs.rank
