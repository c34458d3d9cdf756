-- The re-ranking's factors for the first lists on a page. One row of JSON per list, by rank.
-- A fraction keeps three digits.
with of_pairs as (
    select
        page_pairs.place,
        page_pairs.rank,
        list_transform(factors.numbers, lambda number: case
            when number is null or not isfinite(number) then 'null'
            when number = round(number) then printf('%.0f', number)
            else printf('%.3g', number)
        end) as texts
    from factors
    inner join page_pairs
        on factors.word_id = page_pairs.word_id and factors.neighbour_id = page_pairs.neighbour_id
    where page_pairs.place < $words
)

select '[[' || string_agg(array_to_string(texts, ','), '],[' order by rank) || ']]' as factors
from of_pairs
group by place
order by place
