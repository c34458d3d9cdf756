-- The senses of some words.
select * from sense_view
where list_contains($words::varchar[], word)
