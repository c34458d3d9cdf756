-- The headwords on which models are compared: those that each model either compares or drops by
-- its cut-off, and at least one compares. A word list is a choice of words rather than a failure,
-- so unless all models have one, a cut-off does not count against a model with a list.
-- A word's attributes are those of the first model that knows them.
-- It has gold synonyms only if its entry is in the word classes of every model.
select
    word,
    if(count(synonyms) = count(*), any_value(synonyms), null) as synonyms,
    arg_min(word_attributes, list_position($models, model)) as word_attributes
from word_results
where
    list_contains($models, model) and is_asked
    and (is_headword or (is_cut_off and not list_contains($with_own_list::varchar[], model)))
group by word
having count(*) = len($models) and bool_or(is_headword)
