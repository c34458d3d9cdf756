-- How much there is to parse.
select coalesce(sum(length(text)), 0) as characters from raw_lines
