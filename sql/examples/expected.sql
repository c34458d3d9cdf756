-- Whether the model has a lexicon, and how often the word had the attributes.
select
    exists(select 1 from lexicon) as has_lexicon,
    (
        select sum(cells.frequency) from cells
        where cells.word = $word and (
            $attributes[1] is null or list_contains($attributes::varchar[], cells.attribute)
        )
    ) as frequency
