-- Whether the model's sources kept any sentence, and whether it has a lexicon.
select
    exists(select 1 from selected_sentences) as has_sentences,
    exists(select 1 from lexicon) as has_lexicon
