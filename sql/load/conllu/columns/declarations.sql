-- The comments '# global.columns = ...' of CoNLL-U Plus. Each holds until the next in its file.
select
    file_id,
    line,
    regexp_extract_all(
        regexp_replace(upper(text[strpos(text, '=') + 1:]), '\b[UC]POSTAG\b', 'UPOS'), '\S+'
    ) as names
from lines
where
    batch = $batch and contains(text, 'global.columns')
    and regexp_matches(text, '^\s*#\s*global\.columns\s*=')
-- Many a plain CoNLL-U file declares its columns too.
qualify bool_or(
    array_to_string(names, ' ') <> 'ID FORM LEMMA UPOS XPOS FEATS HEAD DEPREL DEPS MISC'
) over (partition by file_id)
