-- The documents that the model does not count, of the loads that it counts in part.
select document from chosen_documents
qualify not is_chosen and bool_or(is_chosen) over (partition by part_id)
