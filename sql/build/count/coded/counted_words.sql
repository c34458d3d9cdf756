-- The words of a coded part, and whether several of its codes spell one.
select
    word,
    count(*) > 1 as repeats
from words
group by word
