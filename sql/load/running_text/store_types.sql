-- Keeps the token types that the stored sentences refer to.
insert into _distsim.token_types
select
    new_types.type_number + $first_type_id as type_id,
    if($counts_only, new_types.word, new_types.form) as form,
    words.word_id,
    new_types.lemma,
    new_types.pos,
    new_types.has_lemma
from new_types
inner join _distsim.words on new_types.word = words.word
