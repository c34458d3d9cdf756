-- The neighbours that are likely opposites of their word, and why. One row per word and neighbour.
-- A prefix is enough. Phrases must add up to a weight of 1, and to half of the most that either
-- word has with any neighbour: in a large corpus, any two words of a kind meet in some phrase.
with listed as (
    select
        signs.word_id,
        signs.neighbour_id,
        bool_or(signs.is_prefix and signs.strength >= 1) as has_prefix,
        round(sum(signs.strength), 6) as strength,
        string_agg(
            case
                when signs.is_prefix then signs.pattern
                else signs.pattern || ' (' || signs.frequency || ')'
            end,
            '; ' order by signs.is_prefix desc, round(signs.strength, 6) desc, signs.pattern asc
        ) as evidence
    from signs
    semi join close_pairs
        on signs.word_id = close_pairs.word_id and signs.neighbour_id = close_pairs.neighbour_id
    group by signs.word_id, signs.neighbour_id
),

flagged as (
    select * from listed
    qualify has_prefix or strength >= greatest(
        1,
        max(strength) over (partition by word_id) / 2,
        max(strength) over (partition by neighbour_id) / 2
    )
)

select
    headword.word,
    candidate.word as neighbour,
    flagged.evidence,
    flagged.strength,
    flagged.word_id,
    flagged.neighbour_id
from flagged
inner join vocabulary as headword on flagged.word_id = headword.word_id
inner join vocabulary as candidate on flagged.neighbour_id = candidate.word_id
order by flagged.word_id, flagged.neighbour_id
