-- The words that are compared, after --words and --min-features. One row per word.
with marked as (
    select
        *,
        word in (select fold(unnest($words::varchar[]))) as is_listed,
        word in (select fold(unnest($headwords::varchar[]))) as is_listed_headword
    from word_frequencies
)

select
    word_id,
    word,
    $headwords is null or is_listed_headword as is_headword
from marked
where
    ($words is null or is_listed)
    and (
        coalesce(word_attributes, 0) >= $min_features
        or ($spare_listed and (is_listed or is_listed_headword))
    )
order by word_id
