-- What the workers must know of each word with a weight.
select
    norms.*,
    vocabulary.is_headword
from norms
inner join vocabulary on norms.word_id = vocabulary.word_id
