-- The first words of a page, as sql/examples reads them.
select
    place as word_number,
    word
from page_words
where place < $words
