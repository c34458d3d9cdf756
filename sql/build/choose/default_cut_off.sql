-- The default preset's --min-features. A word of few attributes matches others by chance and
-- crowds their lists, the more so the larger the corpus. The cut-off grows with the square root of
-- the number of cells, up to 50, but never takes the words that hold over a fifth of the cells.
with by_size as (
    select
        word_attributes,
        sum(sum(word_attributes)) over (order by word_attributes) as cells_up_to_here,
        sum(sum(word_attributes)) over () as cells
    from word_frequencies
    group by word_attributes
)

select
    greatest(1, least(50, floor(sqrt(coalesce(max(cells), 0)) / 50), min(word_attributes)))::integer
        as min_features
from by_size
where cells_up_to_here > cells / 5
