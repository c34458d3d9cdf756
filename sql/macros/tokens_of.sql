-- The tokens of plain text: each run of letters, marks and digits, and each punctuation mark or
-- symbol. Setting the marks apart and cutting at spaces is faster than matching every token.
create or replace temp macro tokens_of(text) as
list_filter(
    string_split(
        regexp_replace(
            regexp_replace(text, '[^\p{L}\p{M}\p{N}\p{P}\p{S} ]', ' ', 'g'),
            '[\p{P}\p{S}]', ' \0 ', 'g'
        ),
        ' '
    ),
    lambda token: token <> ''
)
