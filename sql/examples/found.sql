-- The candidates that gave the word the attribute, as text with both marked [[thus]].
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
        sample.position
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
),

marked as (
    select
        sample.*,
        exists(
            select 1 from heads
            where
                heads.candidate = sample.candidate and (
                    heads.position = sample.position or (
                        -- The rest of a name or a phrasal verb.
                        heads.position = sample.head
                        and regexp_matches(sample.relation, '^flat|prt$')
                        and (has_word($word, sample.lemma) or has_word($attribute, sample.lemma))
                    )
                )
        ) as is_marked
    from sample
    where sample.candidate in (select hits.tag[2]::bigint from hits)
),

excerpts as (
    select
        *,
        min(position) filter (where is_marked) over (partition by candidate) - 20 as low,
        max(position) filter (where is_marked) over (partition by candidate) + 20 as high
    from marked
)

select
    source,
    sentence,
    own_position as position,
    string_agg(
        case
            when position in (low, high) then '…'
            when is_marked then '[[' || form || ']]'
            else form
        end,
        ' ' order by position
    ) as text
from excerpts
where position between low and high
group by candidate, source, sentence, own_position
order by candidate
