-- How the occurrences of each form in the bigrams are shared among its readings in the lexicon.
-- One row per form and reading with at least 5%. A form that the lexicon lacks is its own lemma.
with ends as (
    -- Bigrams, since not every set of n-grams has unigrams.
    select
        unnest([first_code, second_code]) as code,
        frequency
    from coded_ngrams
    where n = 2
),

code_counts as (
    select
        code,
        sum(frequency) as frequency
    from ends
    group by code
),

form_counts as (
    select
        ngram_words.word as form,
        code_counts.frequency
    from code_counts
    left join ngram_words on code_counts.code = ngram_words.code
),

seen as (
    select
        lexicon.form,
        lexicon.lemma,
        lexicon.pos,
        sum(lexicon.frequency) as tagged,
        any_value(form_counts.frequency) / count(*) over (partition by lexicon.form) as equal_part
    from lexicon
    inner join form_counts on lexicon.form = form_counts.form
    group by lexicon.form, lexicon.lemma, lexicon.pos
),

paradigms as (
    select
        lexicon.lemma,
        lexicon.pos,
        count(distinct lexicon.form) as forms
    from lexicon
    semi join seen on lexicon.lemma = seen.lemma and lexicon.pos = seen.pos
    group by lexicon.lemma, lexicon.pos
),

-- Where the lexicon has not counted a form's readings, one is the likelier, the more frequent its
-- lemma's forms are on average.
rated as (
    select
        seen.form,
        seen.lemma,
        seen.pos,
        case
            when bool_and(coalesce(seen.tagged, 0) > 0) over (partition by seen.form)
                then seen.tagged
            else
                (sum(seen.equal_part) over (partition by seen.lemma, seen.pos) / paradigms.forms)
                ** 2
        end as rate
    from seen
    inner join paradigms on seen.lemma = paradigms.lemma and seen.pos = paradigms.pos
),

shares as (
    select
        * exclude (rate),
        -- Sums of such fractions are exact, and so do not depend on their order.
        round(round(1024 * rate / sum(rate) over (partition by form), 6)) / 1024 as share
    from rated
    qualify share >= 51 / 1024 or rate = max(rate) over (partition by form)
)

select
    form_counts.form,
    coalesce(shares.lemma, form_counts.form) as lemma,
    shares.pos,
    coalesce(shares.share, 1) as share
from form_counts
left join shares on form_counts.form = shares.form
