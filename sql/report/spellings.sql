-- The words that a page's lists refer to by place; those in between are left empty.
with used as (
    select place from page_pairs
    union
    select neighbour_place as place from page_pairs
)

select if(used.place is null, '', page_words.word) as word
from page_words
left join used on page_words.place = used.place
where page_words.place <= (select max(furthest.place) from used as furthest)
order by page_words.place
