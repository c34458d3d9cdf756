-- One partition's counts, summed over the files of each part.
select
    kept_files.part_id,
    pieces.* exclude (source, frequency),
    sum(pieces.frequency)::bigint as frequency
from pieces
inner join kept_files on pieces.source = kept_files.file_id
group by all
