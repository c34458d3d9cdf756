-- The senses of some words. As a table of the view's name, it serves the view of their labels too.
select * from sense_view
where list_contains($words::varchar[], word)
