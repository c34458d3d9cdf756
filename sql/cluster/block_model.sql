-- The relations that the engines read, for the words of one or two blocks.
create temp table cell_weights as
select * from block_files;

create temp table norms as
select * from shared_rows
where word_id in (select distinct cell_weights.word_id from cell_weights);

create temp view vocabulary as
select * from norms;
