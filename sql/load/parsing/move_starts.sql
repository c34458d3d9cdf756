-- Lets documents start where their parse does. The moves are JSON: [[file_id, old, new line], ...].
create or replace temp table moves as
select unnest($moves::json::bigint[][]) as move;

delete from starts
where batch = $batch and [file_id, line] not in (select moves.move[:2] from moves);

update starts set line = moves.move[3]
from moves
where starts.file_id = moves.move[1] and starts.line = moves.move[2];
