-- Rows of a word and its synonyms, in a cell each or listed in one.
-- A comma between digits, as in 1,000, is part of a word.
select
    part_id,
    file_id,
    line,
    fields[1] as word,
    list_filter(
        list_transform(
            regexp_extract_all(array_to_string(fields[2:], '|'), '(?:\d(?:,\d)+|[^|;,\n])+'),
            lambda synonym: trim(synonym)
        ),
        lambda synonym: synonym <> ''
    ) as synonyms,
    case
        when problem is not null then problem
        when coalesce(word, '') = '' then 'the word is missing'
        when regexp_matches(word, '\pL:( |$)')
            then 'a colon follows the word, where a tab, comma or semicolon is expected'
        when regexp_matches(array_to_string(synonyms, '|'), '[|:(] ?[01]\.\d+\)?(\||$)')
            then 'a score stands among the synonyms'
    end as problem,
    if(coalesce(len(synonyms), 0) = 0, 'words without a synonym left out', null) as remark
from records
where not coalesce(
    names_a_total(fields[1]) and regexp_full_match(array_to_string(fields[2:], ''), '\d+'), false
)
