-- What is left of the sentences for SQL, once the window counter has had them.
select * from selected_sentences
where false
