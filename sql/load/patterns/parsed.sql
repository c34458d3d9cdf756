-- Rows of a pattern and optionally its weight. A pattern is a prefix and +, or a phrase
-- with X and Y.
with cut as (
    select
        *,
        list_transform(
            tokens_of(fields[1]),
            lambda token: if(token in ('X', 'Y'), token, fold(token))
        ) as tokens,
        regexp_full_match(fields[1], '[\p{L}\p{M}]+-?\+') as is_prefix
    from records
    where not starts_with_hash
)

select
    part_id,
    file_id,
    line,
    if(is_prefix, fold(fields[1]), array_to_string(tokens, ' ')) as word,
    try_cast(replace(coalesce(nullif(fields[2], ''), '1'), ',', '.') as double) as weight,
    case
        when problem is not null then problem
        when
            not is_prefix and (
                list_sort(list_filter(tokens, lambda token: token in ('X', 'Y'))) <> ['X', 'Y']
                or len(tokens) not between 3 and 12
            )
            then 'a prefix such as un+, or up to 12 words with X and Y, is expected'
        when not coalesce(weight between 0 and 1e6, false)
            then 'the weight ''' || left(fields[2], 40) || ''' is not a number of 0 or more'
    end as problem,
    null::varchar as remark
from cut
