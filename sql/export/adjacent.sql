-- The pairs of the filter that stand side by side in a twentieth of the rarer word's occurrences,
-- both ways round. The halves of a phrase share their contexts, and mean nothing alike.
with coded as (
    select
        screened.word,
        screened.neighbour,
        own.code,
        other.code as other_code
    from screened
    inner join coded_words as own on screened.word = own.word
    inner join coded_words as other on screened.neighbour = other.word
    where screened.reason is null
),

counted as (
    select
        coded.word,
        coded.neighbour,
        sum(cooccurrences.frequency) as frequency
    from cooccurrences
    inner join coded
        on
            cooccurrences.lemma_code = coded.code
            and cooccurrences.other_lemma_code = coded.other_code
    where cooccurrences.distance = 1 and cooccurrences.is_rightward
    group by coded.word, coded.neighbour
)

select
    unnest([counted.word, counted.neighbour]) as word,
    unnest([counted.neighbour, counted.word]) as neighbour
from counted
inner join word_frequencies as own on counted.word = own.word
inner join word_frequencies as other on counted.neighbour = other.word
where counted.frequency >= greatest(3, least(own.occurrences, other.occurrences) / 20)
