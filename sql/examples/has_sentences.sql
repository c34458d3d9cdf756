-- Whether the model's sources kept any sentence.
select exists(select 1 from selected_sentences) as has_sentences
