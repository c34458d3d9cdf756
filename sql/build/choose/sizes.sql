-- How much is left after the cut-offs.
select
    (select max(word_attributes) from word_frequencies) as most_attributes,
    (select count(*) from vocabulary) as words,
    (select count(*) from vocabulary where is_headword) as headwords
