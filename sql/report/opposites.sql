-- The likely opposites of the words on a page, the surest first.
select
    page_words.place,
    list(
        (opposites.neighbour, opposites.evidence)
        order by opposites.strength desc, opposites.neighbour asc
    )
        as opposites
from opposites
inner join page_words on opposites.word_id = page_words.word_id
where page_words.place < $words
group by page_words.place
order by page_words.place
