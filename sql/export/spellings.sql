-- Each compared word, and the forms under which it was seen. A form belongs to the word that has
-- most of its occurrences. unfit says why a search engine could not take the spelling.
with form_shares as (
    select
        form,
        lemma,
        sum(frequency * share) as uses,
        uses / sum(sum(frequency)) over (partition by form) as part
    from seen_tokens
    group by form, lemma
),

spelled as (
    select
        word,
        word as spelling,
        null::double as uses
    from vocabulary
    union all
    select
        lemma as word,
        form as spelling,
        uses
    from form_shares
    where
        part > 0.5
        and lemma in (select vocabulary.word from vocabulary)
        and form not in (select word_frequencies.word from word_frequencies)
),

with_function_words as (
    select spelling
    from (
        select
            spelling,
            unnest(regexp_split_to_array(spelling, '[ -]')) as piece
        from spelled
    ) as pieces
    where piece in (select closed_words.form from closed_words)
),

-- An analyser drops the signs around a word, and its capitals: c++ becomes c.
analysed as (
    select
        word,
        coalesce(word_total, 1) as total,
        lower(regexp_replace(word, '^[^\pL\pN]+|[^\pL\pM\pN]+$', '', 'g')) as token
    from word_frequencies
),

clashing as (
    select word from analysed
    qualify total < 0.9 * sum(total) over (partition by token)
)

select
    *,
    case
        when regexp_matches(spelling, '^[^\pL]*\pN') then 'numbers'
        when spelling in (select with_function_words.spelling from with_function_words)
            then 'function words'
        when not regexp_full_match(spelling, '\pL[\pL\pM\pN\x{200c}\x{200d}]*([ -][\pL\pM\pN]+)*')
            then 'punctuation and signs'
        when spelling in (select clashing.word from clashing) then 'words that an analyser confuses'
    end as unfit
from spelled
