-- The rows of new_sentences, each with a number that follows the order of reading.
select
    rowid as piece,
    sentence,
    type_numbers
from new_sentences
