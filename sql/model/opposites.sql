-- The neighbours that are likely opposites of their word, and why. One row per word and neighbour.
-- A prefix or a thesaurus is enough. All else counts by its share of the most that either word has
-- with any neighbour: in a large corpus, any two words of a kind meet in some phrase.
with shares as (
    select
        phrases.*,
        meetings.near,
        meetings.parallel,
        greatest(max(phrases.strength) over own, max(phrases.strength) over other) as most_strength,
        phrases.strength / (most_strength + 0.1) as phrase_share,
        meetings.beyond_chance / (5 + greatest(
            max(meetings.beyond_chance) over own, max(meetings.beyond_chance) over other
        )) as near_share,
        meetings.parallel / (3 + greatest(
            max(meetings.parallel) over own, max(meetings.parallel) over other
        )) as parallel_share
    from phrase_strengths as phrases
    left join meetings
        on phrases.word_id = meetings.word_id and phrases.neighbour_id = meetings.neighbour_id
    window
        own as (partition by phrases.word_id),
        other as (partition by phrases.neighbour_id)
),

flagged as (
    select
        *,
        is_certain or strength >= greatest(1, most_strength / 2) as is_shown_by_phrases
    from shares
    where
        is_shown_by_phrases or (
            parallel >= 6 and parallel_share >= 0.5
            and round(phrase_share + near_share + parallel_share, 6) >= 1.2
        )
)

select
    headword.word,
    candidate.word as neighbour,
    flagged.evidence || case
        when flagged.is_shown_by_phrases then ''
        else
            '; near each other ('
            || flagged.near
            || '); beside the same word ('
            || flagged.parallel
            || ')'
    end as evidence,
    flagged.strength,
    flagged.word_id,
    flagged.neighbour_id
from flagged
inner join vocabulary as headword on flagged.word_id = headword.word_id
inner join vocabulary as candidate on flagged.neighbour_id = candidate.word_id
order by flagged.word_id, flagged.neighbour_id
