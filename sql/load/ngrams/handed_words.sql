-- A batch's words, in the session that stores them.
select
    word_id as code,
    word::varchar as word
from handed_words
