-- As ../classified.sql. A form that is to be counted under its lemma gets a negative code.
with classed as (
    select coded_words.code from coded_words
    inner join unambiguous_forms on coded_words.word = unambiguous_forms.form
    where list_contains($pos::varchar[], unambiguous_forms.pos)
)

select * replace (if(lacks_class, -word_code, word_code) as word_code) from coded_occurrences
where not lacks_class or word_code in (select classed.code from classed)
