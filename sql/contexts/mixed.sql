-- The default's contexts: every dependency, the two lemmas after a word and the two before it,
-- and the lemmas near it, whatever their place. An ambiguous form is shared among its readings.
with readings as materialized (
    select * from form_readings
),

-- A context word stands under its likeliest lemma. Punctuation is no context.
partners as materialized (
    select
        form,
        first(lemma order by share desc, lemma asc) as lemma
    from readings
    where regexp_matches(form, '[\p{L}\p{N}]')
    group by form
),

-- Each bigram and trigram, seen from both of its ends.
sides as (
    select
        source,
        'right' as side,
        w1 as form,
        case n when 3 then w2 end as middle,
        coalesce(w3, w2) as far,
        frequency
    from short_ngrams
    union all
    select
        source,
        'left' as side,
        coalesce(w3, w2) as form,
        case n when 3 then w2 end as middle,
        w1 as far,
        frequency
    from short_ngrams
),

-- Coordination has no direction.
dependencies as (
    select
        source,
        unnest([head, dependent]) as word,
        unnest([head_pos, dependent_pos]) as pos,
        unnest([dependent, head]) as partner,
        unnest(case
            when triples.relation = 'conj' then ['conj', 'conj']
            else list_transform(
                ['↑', '↓'], lambda arrow: arrow || coalesce(preposition, triples.relation)
            )
        end) as relation,
        frequency
    from triples
),

-- Each link gives an exact attribute, if it has one, and a loose one.
links as (
    select
        sides.source,
        readings.lemma as word,
        readings.pos,
        sides.side as relation,
        case sides.side
            when 'right' then 'X ' || middle.lemma || ' ' || far.lemma
            else far.lemma || ' ' || middle.lemma || ' X'
        end as attribute,
        far.lemma as partner,
        sides.frequency * readings.share as frequency
    from sides
    inner join readings on sides.form = readings.form and readings.pos is not null
    inner join partners as far on sides.far = far.form
    left join partners as middle on sides.middle = middle.form
    union all
    select
        source,
        word,
        pos,
        relation,
        relation || ' ' || partner as attribute,
        partner,
        frequency
    from dependencies
)

select
    links.source,
    links.word,
    links.pos,
    case when kinds.is_exact then links.relation else 'near' end as relation,
    case when kinds.is_exact then links.attribute else 'near ' || links.partner end as attribute,
    links.frequency
from links
cross join (values (true), (false)) as kinds (is_exact)
where not kinds.is_exact or links.attribute is not null
