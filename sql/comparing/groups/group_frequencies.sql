-- How often the word stands in one group. One row.
select
    $place::integer as place,
    $label::varchar as "group",
    $words::bigint as words,
    coalesce(max(coalesce(occurrences, round(word_total))), 0)::bigint as frequency
from word_frequencies
where word = $word
