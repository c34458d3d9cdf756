-- About how many weights of the neighbours shares.sql has to look at.
select coalesce(sum(word_frequencies.word_attributes), 0) as cells
from members
inner join word_frequencies on members.neighbour_id = word_frequencies.word_id
