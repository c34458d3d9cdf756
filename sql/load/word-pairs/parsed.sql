-- Rows of word, word, score. A line that starts with # and is no such row is a comment.
with scored as (
    select
        *,
        if(
            regexp_full_match(fields[3], '[-+]?(\d+([.,]\d*)?|[.,]\d+)([eE][-+]?\d{1,2})?'),
            try_cast(replace(fields[3], ',', '.') as double), null
        ) as score
    from records
)

select
    part_id,
    file_id,
    line,
    fold(fields[1]) as word,
    fold(fields[2]) as other,
    score,
    case
        when problem is not null then problem
        when coalesce(word, '') = '' or coalesce(other, '') = '' then 'a word is missing'
        when coalesce(fields[3], '') = '' then 'the score is missing'
        when score is null or not isfinite(score)
            then 'the score ''' || left(fields[3], 40) || ''' is not a number'
    end as problem,
    null::varchar as remark
from scored
where not (starts_with_hash and (score is null or scored.problem is not null))
