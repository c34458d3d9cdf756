-- Runs of words with about as many `cells` each: $most, or fewer if that gives $fewest runs.
with sizes as (
    select
        word_id,
        sum(count(*)) over (order by word_id) - count(*) as cells_before,
        sum(count(*)) over () as all_cells
    from cells
    group by word_id
)

select
    min(sizes.word_id) as first_id,
    max(sizes.word_id) as last_id,
    bool_or(vocabulary.is_headword) or $every_word as has_headword
from sizes
left join vocabulary on sizes.word_id = vocabulary.word_id
group by sizes.cells_before * greatest($fewest, sizes.all_cells // $most + 1) // sizes.all_cells
order by first_id
