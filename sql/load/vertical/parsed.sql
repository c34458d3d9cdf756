-- The token lines of a batch of vertical files, in the shape of a treebank's words. A sentence ends
-- at a blank line or a structure such as <s>, and in a file without <s> after a full stop.
with split as (
    select
        part_id,
        file_id,
        line,
        regexp_full_match(text, '(\s*<[/?!]?[A-Za-z]([^\t<>]|="[^"]*")*>)+\s*') as is_markup,
        if(is_markup, lower(regexp_extract(text, '</?(\w+)', 1)), '') as element,
        if($separator = ' ', string_split_regex(trim(text), ' +'), string_split(text, $separator))
            as fields,
        trim(fields[$positions[1]]) as form
    from lines
    where batch = $batch and not regexp_full_match(text, '\s*')
),

ends as (
    select
        *,
        element in ('s', 'sentence', 'seg', 'u', 'p', 'head', 'item', 'doc', 'text', 'article')
        or line > lag(line) over in_order + 1
        or (
            lag(form) over in_order in ('.', '!', '?', '…', '。')
            and form not in ('.', '!', '?', '"', '”', '»', ')')
            and file_id not in (select own.file_id from split as own where own.element = 's')
        ) as is_start
    from split
    window in_order as (partition by file_id order by line)
),

placed as (
    select
        *,
        sentence_key(
            file_id,
            max(if(is_start is not false, line, 0)) over (partition by file_id order by line)
        ) as sentence,
        coalesce(trim(fields[$positions[3]]), '_') as given_lemma
    from ends
)

select
    part_id,
    file_id,
    line,
    sentence,
    (row_number() over (partition by sentence order by line))::integer as position,
    unescaped(form) as form,
    case
        when given_lemma in ('<unknown>', '@card@', '@ord@', '[number]') then '_'
        when $dialect = 'lempos' then unescaped(regexp_replace(given_lemma, '-\w$', ''))
        -- TreeTagger lists the lemmas between which it cannot decide.
        else unescaped(regexp_replace(given_lemma, '(.)\|.+', '\1'))
    end as lemma,
    tag_class(trim(fields[$positions[2]])) as tag,
    null::integer as head,
    null::varchar as relation,
    case
        when len(fields) < list_max($positions)
            then format('{} columns where {} are expected', len(fields), list_max($positions))
        when placed.form = '' then 'the form is empty'
    end as problem,
    null::varchar as remark
from placed
where not is_markup
