-- How many tokens the sentences hold.
select coalesce(sum(len(type_ids)), 0) as tokens from selected_sentences
