-- Whether the model's sources kept any sentence, and how often the word had the attribute.
select
    exists(
        select 1 from _distsim.sentences
        inner join inputs on sentences.part_id = inputs.part_id
        where inputs.is_selected
    ) as has_sentences,
    exists(select 1 from lexicon) as has_lexicon,
    (
        select sum(cells.frequency) from cells
        where cells.word = $word and ($attribute is null or cells.attribute = $attribute)
    ) as frequency
