-- Each pair's factors as one list. In place of `all_factors` stand the re-ranking's own columns.
select
    word_id,
    neighbour_id,
    [all_factors] as numbers
from reranking
