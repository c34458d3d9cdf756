-- The words of a list that the contexts never counted.
select distinct listed.word
from (select fold(unnest($words::varchar[])) as word) as listed
anti join word_frequencies on listed.word = word_frequencies.word
order by listed.word
