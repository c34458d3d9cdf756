-- The tokens of the word and of the attribute, for the candidates that gave the one the other.
with hits as (
    select distinct
        candidates.word,
        candidates.attribute,
        string_split(occurrences.word, chr(31)) as tag
    from occurrences
    inner join candidates
        on try_cast(split_part(occurrences.word, chr(31), 2) as bigint) = candidates.candidate
    where
        starts_with(occurrences.word, candidates.word || chr(31)) and (
            candidates.attribute is null or candidates.attribute in (
                occurrences.attribute, occurrences.relation || ':' || occurrences.attribute
            )
        )
),

heads as (
    select distinct
        sample.candidate,
        sample.position,
        sample.lemma,
        hits.word,
        hits.attribute
    from hits
    inner join sample on hits.tag[2]::bigint = sample.candidate
    left join readings on sample.word = readings.form
    where
        sample.position = sample.own_position or (
            sample.position between hits.tag[3]::bigint and hits.tag[4]::bigint
            and (
                has_word(hits.attribute, sample.word) or has_word(hits.attribute, sample.lemma)
                or has_word(hits.attribute, readings.lemma)
            )
        )
)

select
    candidate,
    position
from heads
union
-- The rest of a name or a phrasal verb, and the particle that a separable verb's lemma holds.
select
    sample.candidate,
    sample.position
from sample
inner join heads on sample.candidate = heads.candidate and sample.head = heads.position
where
    has_word(
        concat_ws(' ', heads.word, heads.attribute),
        case
            when regexp_matches(sample.relation, '^flat|prt$') then sample.lemma
            when sample.relation = 'compound:svp' then heads.lemma
        end
    )
