-- A seeded sample of the words that have a list, first from those that have one in most models.
select
    'sample' as word_group,
    word
from listed
group by word
order by count(*) desc, sample_order($seed, word) asc
limit $words
