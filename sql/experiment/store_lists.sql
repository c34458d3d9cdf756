-- Keeps the temporary model's words, lists and scored pairs under a point.
create or replace temp table finished as
select point_id from _distsim.grid_points
where experiment = $experiment and point = $point;

insert into _distsim.grid_words by name
select
    word_frequencies.*,
    vocabulary.is_headword,
    (select finished.point_id from finished) as point_id
from word_frequencies
left join vocabulary on word_frequencies.word_id = vocabulary.word_id;

insert into _distsim.grid_lists by name
select
    *,
    (select finished.point_id from finished) as point_id
from neighbour_ids;

insert into _distsim.grid_pairs by name
select
    word,
    other,
    score,
    (select finished.point_id from finished) as point_id
from pair_scores;
