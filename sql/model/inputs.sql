-- The loads that existed when the model was built, and which of them it counts.
select
    inputs.* replace (
        inputs.part_id in (
            select chosen_documents.part_id from chosen_documents
            where chosen_documents.is_chosen
        ) as is_selected
    )
from _distsim.inputs
