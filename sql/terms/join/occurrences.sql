-- The occurrences that are joined, each with its token type.
select
    matches.sentence,
    matches.first,
    matches.stored_in,
    coalesce(matches.root, 1) as root,
    matches.term,
    (new_types.type_number + $first_type_id)::integer as type_id
from standing_matches as matches
inner join new_types
    on
        matches.term = new_types.term
        and matches.type_ids = new_types.type_ids
        and matches.root is not distinct from new_types.root
