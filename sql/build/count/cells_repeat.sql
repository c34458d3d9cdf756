-- Whether two rows of the parts' numbered cells may be the same cell.
select
    (select count(*) from counted_attributes) > (select count(*) from attribute_ids)
    or exists (select 1 from counted_words where counted_words.repeats) as cells_repeat
