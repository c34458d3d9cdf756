-- The exported words that a search engine could not take.
select word from spellings
where
    word = spelling and unfit in ('function words', 'punctuation and signs')
    and word in (select unnest([exported.word, exported.neighbour]) from exported)
order by word
