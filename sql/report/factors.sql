-- The re-ranking factor of each word that a page's lists refer to, by place.
select printf('%.3g', coalesce(adjustments.factor, 1))::double as factor
from page_words
left join adjustments on page_words.word_id = adjustments.word_id
where page_words.place < $words
order by page_words.place
