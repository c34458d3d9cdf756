-- Rows of an n-gram, in one field or several, and its count.
-- Google Books has the count after the year, or year,matches,volumes once per year. It lists each
-- occurrence both with and without tags, so the tagged rows are left out.
with separated as (
    select
        *,
        if(
            $dialect = 'google_2020' or len(fields) = 2, fields[1],
            array_to_string(fields[:-2], ' ')
        ) as ngram,
        $dialect <> 'plain' and regexp_matches(
            ngram, '_(NOUN|VERB|ADJ|ADV|PRON|DET|ADP|NUM|CONJ|PRT|X|\.|ROOT|START|END)_?( |$)'
        ) as is_tagged,
        -- A no-break space is part of a word, unless the n-gram has no other.
        if(contains(ngram, ' '), ngram, replace(ngram, chr(160), ' ')) as spaced,
        list_filter(string_split(fold(spaced), ' '), lambda word: word <> '') as words,
        case
            when $dialect <> 'google_2020' then whole_number(fields[-1])
            when regexp_full_match(array_to_string(fields[2:], ' '), '(\d+,\d+,\d+ ?)+')
                then try_cast(list_sum(list_transform(
                    fields[2:], lambda year: whole_number(split_part(year, ',', 2))
                )) as bigint)
        end as matches
    from records
)

select
    part_id,
    file_id,
    line,
    len(words) as n,
    words[1] as w1,
    words[2] as w2,
    words[3] as w3,
    words[4] as w4,
    words[5] as w5,
    if(is_tagged, 0, matches) as frequency,
    case
        when problem is not null then problem
        when len(fields) = 1 then 'one column where an n-gram and its count are expected'
        when matches is null then count_problem(fields[-1])
        when
            len(fields) > 2 and len($positions::integer[]) = 0 and contains(fields[1], ' ')
            and regexp_full_match(fields[2], '\d+')
            then 'more than one number follows the n-gram'
        when coalesce(n, 0) = 0 then 'the n-gram is missing'
        when n > 5 then n || ' words where an n-gram has at most 5'
    end as problem,
    case
        when is_tagged then 'tagged rows left out, as they repeat the untagged ones'
        when matches = 0 then 'rows with count 0 left out'
    end as remark
from separated
