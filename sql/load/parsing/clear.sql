-- Makes room for the parser's own lines.
delete from lines
where batch = $batch
