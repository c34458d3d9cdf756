-- The tokens of the word and of the attribute, for the candidates that gave the one the other.
with hits as (
    select distinct string_split(word, chr(31)) as tag
    from occurrences
    where
        starts_with(word, $word || chr(31))
        and ($attribute is null or $attribute in (attribute, relation || ':' || attribute))
),

heads as (
    select distinct
        sample.candidate,
        sample.position,
        sample.lemma
    from hits
    inner join sample on hits.tag[2]::bigint = sample.candidate
    where
        sample.position = sample.own_position or (
            sample.position between hits.tag[3]::bigint and hits.tag[4]::bigint
            and (
                has_word($attribute, sample.word) or has_word($attribute, sample.lemma)
                or sample.word in (
                    select readings.form from readings
                    where has_word($attribute, readings.lemma)
                )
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
        concat_ws(' ', $word, $attribute),
        case
            when regexp_matches(sample.relation, '^flat|prt$') then sample.lemma
            when sample.relation = 'compound:svp' then heads.lemma
        end
    )
