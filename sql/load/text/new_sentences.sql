-- One row per line, or piece of a long one, that has a token, in reading order.
select
    part_id,
    sentence_key(file_id, line) as sentence,
    list_transform(tokens_of(text), lambda form: enum_code(form::form_codes)::integer)
        as type_numbers,
    null::integer[] as heads,
    null::varchar[] as relations
from lines
where batch = $batch and regexp_matches(text, '[\p{L}\p{M}\p{N}\p{P}\p{S}]')
