-- Re-ranked pairs that cannot be listed.
with offending as (
    select
        case
            when score is null then 'a score is NULL'
            when not isfinite(score) then 'a score is not finite'
            when word_id = neighbour_id then 'a word is its own neighbour'
            when
                coalesce(word_id, -1) not in (select vocabulary.word_id from vocabulary)
                or coalesce(neighbour_id, -1) not in (select vocabulary.word_id from vocabulary)
                then 'a word_id or neighbour_id is NULL or not one of the model''s'
        end as problem,
        *
    from scored_pairs
    where problem is not null
    union all
    select
        'duplicate key: a word and neighbour have ' || count(*) || ' scores' as problem,
        word_id,
        neighbour_id,
        min(score) as score
    from scored_pairs
    group by word_id, neighbour_id
    having count(*) > 1
    order by all
    limit 1
)

select
    offending.problem,
    headword.word,
    candidate.word as neighbour,
    offending.score
from offending
left join vocabulary as headword on offending.word_id = headword.word_id
left join vocabulary as candidate on offending.neighbour_id = candidate.word_id
