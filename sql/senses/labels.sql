-- The shares of the senses, spelled as in the view sense_attributes.
select
    word_frequencies.word,
    shares.group_number as sense,
    shares.rank,
    attribute_frequencies.attribute
from shares
inner join word_frequencies on shares.word_id = word_frequencies.word_id
inner join attribute_frequencies on shares.attribute_id = attribute_frequencies.attribute_id
