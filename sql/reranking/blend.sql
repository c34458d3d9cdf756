-- Weighs what the corpus gives, after `hubness`, by the cosine of the words' pretrained vectors.
-- The vectors' own nearest words join the candidates. A word without a vector keeps its list.
set variable weight = 3.0;  -- the score is multiplied by about exp(weight * cosine)
set variable adapts = true;  -- whether vectors that agree little with the corpus get less weight

-- Vectors are as good as the cosines that they give the corpus's surest neighbours, measured
-- against those of their own nearest. A strong encoder reaches 0.45; a few pairs prove little.
-- It also sets the surest 1.45 standard deviations above the distant candidates, where a weak one
-- that only knows the topics does not.
with frequent as (
    select word_id from word_frequencies
    semi join vocabulary using (word_id) -- noqa: ST07
    order by word_total desc, word_id asc
    limit 1000
),

of_words as (
    select
        word_id,
        avg(cosine) filter (where vector_rank <= 10) as nearest,
        sum(cosine) filter (where corpus_rank <= 5) as surest_sum,
        count(*) filter (where corpus_rank <= 5) as surest,
        (surest_sum / surest - avg(cosine) filter (where corpus_rank > 100))
        / nullif(stddev(cosine) filter (where corpus_rank > 100), 0) as contrast,
        avg(cosine) filter (where corpus_rank <= 50) as usual,
        -- A vector that is no closer to the word's neighbours than to any others knows nothing of
        -- its use here: an in-house word, or one with another sense. Trust runs from 0 to 1.
        least(1, greatest(0, (
            (
                coalesce(sum(cosine) filter (where corpus_rank <= 50), 0)
                + 0.2 * (50 - count(*) filter (where corpus_rank <= 50))
            ) / 50 - 0.03
        ) / 0.06)) as trust
    from vector_pairs
    group by word_id
),

quality as (
    select
        (coalesce(sum(surest_sum / nearest) / 0.45, 0) + 200) / (coalesce(sum(surest), 0) + 200)
            as agreement,
        greatest(0.75, coalesce(median(contrast) / 1.45, 1)) as sharpness,
        case
            when $adapts then round(greatest(0, least(1, agreement, sharpness)) ** 3, 4)
            else 1
        end as strength
    from of_words
    where nearest > 0 and word_id in (select frequent.word_id from frequent)
),

from_corpus as materialized (
    select
        word_id,
        neighbour_id,
        score
    from hubness
),

corpus_lists as (
    select
        word_id,
        max(score) as best_score,
        arg_max(neighbour_id, (round(score, 9), -neighbour_id)) as best_id
    from from_corpus
    group by word_id
),

-- A word that only the vectors name counts as much as the last of the candidates.
floors as (
    select
        from_corpus.word_id,
        min(from_corpus.score) as floor
    from from_corpus
    inner join vector_pairs using (word_id, neighbour_id) -- noqa: ST07
    where vector_pairs.corpus_rank is not null
    group by from_corpus.word_id
),

pairs as (
    select
        word_id,
        neighbour_id,
        from_corpus.score,
        vector_pairs.cosine
    from from_corpus
    full join vector_pairs using (word_id, neighbour_id) -- noqa: ST07
),

weighed as materialized (
    select
        pairs.word_id,
        pairs.neighbour_id,
        least(coalesce(own.trust, 1), coalesce(other.trust, 0)) as trust,
        coalesce(
            greatest(pairs.score, floors.floor), corpus_lists.best_score / 100
        ) * case
            when pairs.score is null and opposites.word_id is not null then $opposite_factor
            else 1
        end as corpus,
        -- Vectors bring opposites as close as synonyms, so theirs counts as any neighbour's.
        coalesce(
            case
                when opposites.word_id is null then pairs.cosine else least(pairs.cosine, own.usual)
            end,
            own.usual, 0
        ) as closeness,
        -- They also overrate words that are spelled alike, and rare ones.
        case
            when own.word_id is null then 1
            else exp(quality.strength * $weight * (
                (0.7 + 0.3 * own.trust) * (closeness + 0.3 * greatest(closeness, 0) ** 2)
                - (
                    left(own_totals.word, 4) = left(other_totals.word, 4)
                    and not contains(own_totals.word || other_totals.word, ' ')
                )::integer / 3
                + ln(other_totals.word_total / own_totals.word_total) / 60
            ))
        end as encoder
    from pairs
    cross join quality
    inner join corpus_lists on pairs.word_id = corpus_lists.word_id
    inner join word_frequencies as own_totals on pairs.word_id = own_totals.word_id
    inner join word_frequencies as other_totals on pairs.neighbour_id = other_totals.word_id
    left join floors on pairs.word_id = floors.word_id
    left join of_words as own on pairs.word_id = own.word_id
    left join of_words as other on pairs.neighbour_id = other.word_id
    left join opposites
        on pairs.word_id = opposites.word_id and pairs.neighbour_id = opposites.neighbour_id
),

leads as (
    select
        word_id,
        max(corpus * encoder) as lead
    from weighed
    group by word_id
),

-- Two words that are each other's best in the corpus stay so, if either vector is distrusted.
mutual as (
    select
        own.word_id,
        own.best_id as neighbour_id,
        1.4 * leads.lead as kept_score
    from corpus_lists as own
    inner join corpus_lists as other on own.best_id = other.word_id and own.word_id = other.best_id
    inner join leads on own.word_id = leads.word_id
    where $weight > 0 and own.word_id in (select of_words.word_id from of_words)
)

select
    weighed.word_id,
    weighed.neighbour_id,
    weighed.corpus,
    weighed.encoder,
    coalesce((mutual.kept_score / weighed.corpus / weighed.encoder) ** (1 - weighed.trust), 1)
        as own_usage,
    weighed.corpus * weighed.encoder * own_usage as score
from weighed
left join mutual on weighed.word_id = mutual.word_id and weighed.neighbour_id = mutual.neighbour_id
