-- Puts those lines in place of the file's own.
update lines
set text = standard_lines.text
from standard_lines
where lines.file_id = standard_lines.file_id and lines.line = standard_lines.line
