-- Trigrams that start or end with an unambiguous form, under that form's lemma.
-- X marks the form's place (Sarmento et al., section 4). One row per source, trigram and side.
with owners as not materialized (
    select
        ngram_words.code,
        unambiguous_forms.lemma,
        unambiguous_forms.pos
    from unambiguous_forms
    inner join ngram_words on unambiguous_forms.form = ngram_words.word
),

-- Not coded_ngrams, which would sum the trigrams of all other words too.
trigrams as not materialized (
    select * exclude (n) from listed_ngrams
    where n = 3
    union all
    select * from continuations
    where third_code is not null
),

ends as (
    select
        source,
        'right' as relation,
        first_code as code,
        second_code as near_code,
        third_code as far_code,
        frequency
    from trigrams
    union all
    select
        source,
        'left' as relation,
        third_code as code,
        second_code as near_code,
        first_code as far_code,
        frequency
    from trigrams
),

sides as (
    select
        ends.* exclude (frequency),
        owners.lemma,
        owners.pos,
        sum(ends.frequency)::bigint as frequency
    from ends
    inner join owners on ends.code = owners.code
    group by all
)

select
    sides.source,
    sides.lemma as word,
    sides.pos,
    sides.relation,
    case sides.relation
        when 'right' then 'X ' || near.word || ' ' || far.word
        else far.word || ' ' || near.word || ' X'
    end as attribute,
    sides.frequency
from sides
inner join ngram_words as near on sides.near_code = near.code
inner join ngram_words as far on sides.far_code = far.code
