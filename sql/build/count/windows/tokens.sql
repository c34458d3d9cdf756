-- The tokens of some of window_rows, in their stored order.
select unnest(tokens) as token from window_rows
where rowid between $first and $last
