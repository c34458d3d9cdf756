-- Each kind of token as if it were a row of a part, for ../coded/classified.sql.
select
    type_id,
    if($word = 'form_code', form_code, lemma_code) as word_code,
    $lacks_class as lacks_class
from token_readings
