-- The precision of each cut: the share of synonyms among the pairs of at least that confidence
-- which were judged, or whose word has synonyms in a gold standard.
with synonyms as (
    select
        word,
        related
    from gold_pairs
    where list_contains($gold::varchar[], gold)
    group by word, related
    having bool_or(kind = 'synonym') and not bool_or(kind = 'antonym')
),

checked as (
    select
        screened.confidence,
        coalesce(verdicts.is_synonym, synonyms.word is not null) as is_synonym
    from screened
    left join verdicts on screened.word = verdicts.word and screened.neighbour = verdicts.neighbour
    left join synonyms on screened.word = synonyms.word and screened.neighbour = synonyms.related
    where
        screened.reason is null
        and (
            verdicts.word is not null or screened.word in (select known.word from synonyms as known)
        )
)

select
    confidence,
    sum(count(*)) over down as pairs,
    sum(count(*) filter (where is_synonym)) over down / pairs as precision
from checked
group by confidence
window down as (order by confidence desc)
