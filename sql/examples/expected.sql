-- Whether the model's sources kept any sentence, and how often the word had the attribute.
select
    exists(select 1 from selected_sentences) as has_sentences,
    exists(select 1 from lexicon) as has_lexicon,
    (
        select sum(cells.frequency) from cells
        where cells.word = $word and ($attribute is null or cells.attribute = $attribute)
    ) as frequency
