-- A coded part's words, spelled. One row per code.
with codes as (
    select distinct word_code from sums
    where is_cell
),

forms as (
    select * from unambiguous_forms
    where $classifies
)

select
    codes.word_code,
    if(codes.word_code < 0, forms.lemma, coded_words.word) as word
from codes
left join coded_words on abs(codes.word_code) = coded_words.code
left join forms on coded_words.word = forms.form
