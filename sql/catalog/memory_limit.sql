-- DuckDB's memory limit, roughly; NULL if there is none.
select try(parse_formatted_bytes(current_setting('memory_limit'))) as bytes
