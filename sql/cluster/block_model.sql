-- What the engines read beside the weights, for the words of one or two blocks.
create temp table norms as
select * from shared_rows
where word_id in (select distinct cell_weights.word_id from cell_weights);

create temp view vocabulary as
select * from norms;
