-- The chosen gold standards as one, with the entries of the words that were asked for.
-- It takes the place of a model's own view of this name.
select * replace ('merged' as source) from matched_gold
where
    list_contains($gold, source)
    and ($words is null or word in (select unnest($words::varchar[])))
    and ($split is null or half_of(word) = $split)
