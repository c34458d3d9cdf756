-- The default's contexts: every dependency, the two lemmas after a word and the two before it,
-- and the lemmas near it, whatever their place. An ambiguous form counts in part.
with readings as materialized (
    select * from form_readings
),

-- Two words that shared a form would also share its contexts, and be each other's best neighbour.
-- So of the readings in the model's word classes, only the likeliest gets its share.
owners as (
    select * from readings
    where
        pos is not null and (
            pos in (select chosen_classes.pos from chosen_classes)
            or not exists (select 1 from chosen_classes)
        )
    qualify lemma = first(lemma) over (partition by form order by share desc, lemma asc)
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
        owners.lemma as word,
        owners.pos,
        sides.side as relation,
        case sides.side
            when 'right' then 'X ' || middle.lemma || ' ' || far.lemma
            else far.lemma || ' ' || middle.lemma || ' X'
        end as attribute,
        far.lemma as partner,
        sides.frequency * owners.share as frequency
    from sides
    inner join owners on sides.form = owners.form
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
