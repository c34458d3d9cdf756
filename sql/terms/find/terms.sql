-- The terms, best first. A good one is spread through the text, has words that attract each other,
-- and stands on its own: inside sentences, and not mostly as a piece of something longer.
with beside as (
    select
        term_occurrences.phrase,
        roles.role,
        false as is_after,
        count(*) as frequency
    from term_occurrences
    inner join roles on term_occurrences.type_before = roles.type_id
    group by term_occurrences.phrase, roles.code, roles.role
    union all
    select
        term_occurrences.phrase,
        roles.role,
        true as is_after,
        count(*) as frequency
    from term_occurrences
    inner join roles on term_occurrences.type_after = roles.type_id
    group by term_occurrences.phrase, roles.code, roles.role
),

surroundings as (
    select
        phrase,
        coalesce(max(frequency) filter (where role in ('n', 'a')), 0) as in_longer_term,
        coalesce(max(frequency) filter (where is_after and role <> '.'), 0) as with_same_sequel,
        coalesce(sum(frequency) filter (where not is_after and role = '.'), 0) as after_no_word
    from beside
    group by phrase
),

counted as (
    select
        phrase,
        count(*) as frequency,
        count(distinct stretch) as stretches
    from term_occurrences
    group by phrase
),

scored as (
    select
        spellings.term,
        counted.frequency,
        -- Normalised mutual information of the first and the last word. Bouma (2009).
        ln(counted.frequency / spellings.first_frequency * $tokens / spellings.last_frequency)
        / ln($tokens / counted.frequency) as attraction,
        (1 - surroundings.in_longer_term / counted.frequency)
        * (1 - 0.8 * surroundings.with_same_sequel / counted.frequency)
        * (1 - 0.9 * surroundings.after_no_word / counted.frequency) as independence,
        round(ln(1 + counted.stretches) * attraction * independence, 9) as score
    from counted
    inner join spellings on counted.phrase = spellings.phrase
    inner join surroundings on counted.phrase = surroundings.phrase
    where
        contains(spellings.term, ' ')
        -- A word as common as 'said' in news must often be part of the term.
        and greatest(spellings.first_frequency, spellings.last_frequency)
        < greatest($tokens / 200, 10 * counted.frequency)
)

select
    term,
    sum(frequency)::bigint as frequency,
    max(score) as score,
    term in (select term_entries.term from _distsim.term_entries) as is_joined
from scored
group by term
having max(scored.score) > $min_score
order by max(scored.score) desc, term asc
limit $top
