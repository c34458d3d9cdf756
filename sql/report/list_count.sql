-- How many of a model's words have a list.
select count(*) filter (where has_list) as lists from page_words
