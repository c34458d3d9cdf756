-- The declarations that name no column of words.
select * from declarations
where not list_has_any(names, ['FORM', 'LEMMA'])
order by file_id, line
