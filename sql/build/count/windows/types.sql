-- What the window counter needs of each token of the sentences. The code 0 stands for NULL.
select
    token_readings.type_id,
    window_kinds.kind,
    coalesce(wanted.word_code, 0) as word_code,
    token_readings.form_code as other_form_code,
    coalesce(token_readings.context_code, 0) as other_lemma_code
from token_readings
inner join window_kinds
    on
        token_readings.pos is not distinct from window_kinds.pos
        and token_readings.share is not distinct from window_kinds.share
        and (token_readings.lemma_code is not null) = window_kinds.has_lemma
left join wanted on token_readings.type_id = wanted.type_id
where token_readings.type_id >= 0
