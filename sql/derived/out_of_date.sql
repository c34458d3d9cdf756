-- Notes whether a model would now count anything else.
update _distsim.builds
set
    out_of_date = (part_ids, left_out_digest) is distinct from ($part_ids::integer[], $digest::text)
where name = $name
