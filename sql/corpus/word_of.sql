-- The form or lemma that a code of cooccurrences stands for.
select (
    select any_value(spellings.spelling)
    from coded_words as spellings (spelled_code, spelling)
    where spellings.spelled_code = given_code
)
