-- Each word's best neighbours by the measure, by id. One row per word and rank.
select
    null::integer as word_id,
    null::integer as rank,
    null::integer as neighbour_id,
    null::double as score
where false
