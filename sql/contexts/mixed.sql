-- The default's contexts: every dependency, the two lemmas after a word and the two before it,
-- and the lemmas near it, whatever their place. An ambiguous form counts in part, and one that the
-- lexicon lacks is its own lemma. Ready-made counts stay as they are.

-- Hint: joins as written.
with readings as materialized (
    select
        form_readings.*,
        ngram_words.code
    from form_readings
    left join ngram_words on form_readings.form = ngram_words.word
),

-- Two words that shared a form would also share its contexts, and be each other's best neighbour.
-- So of the readings in the model's word classes, only the likeliest gets its share.
owners as materialized (
    select * from readings
    where
        pos in (select chosen_classes.pos from chosen_classes)
        or not exists (select 1 from chosen_classes)
    qualify lemma = first(lemma) over (partition by form order by share desc, lemma asc)
),

-- A context word stands under its likeliest lemma. Punctuation is no context.
partners as materialized (
    select
        code,
        first(lemma order by share desc, lemma asc) as lemma
    from readings
    where regexp_matches(form, '[\p{L}\p{N}]')
    group by code
),

-- Each bigram and trigram, seen from both of its ends.
sides as (
    select
        source,
        'right' as side,
        first_code as code,
        case n when 3 then second_code end as middle,
        coalesce(third_code, second_code) as far,
        frequency
    from coded_ngrams
    union all
    select
        source,
        'left' as side,
        coalesce(third_code, second_code) as code,
        case n when 3 then second_code end as middle,
        first_code as far,
        frequency
    from coded_ngrams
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
    inner join owners on sides.code = owners.code
    inner join partners as far on sides.far = far.code
    left join partners as middle on sides.middle = middle.code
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
union all by name
select * from counts
