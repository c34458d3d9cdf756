-- Keeps a batch's documents. One without a name goes by its file's, with a number if it has more.
insert into _distsim.document_entries
with sized as (
    select
        part_id,
        document,
        start,
        sum(words) as words
    from sentence_documents
    group by all
)

select
    sized.part_id,
    sized.document,
    staged_files.name as file,
    coalesce(starts.name, staged_files.name || case
        when count(*) over same_file > 1
            then ':' || (sized.document + 1 - min(sized.document) over same_file)
        else ''
    end) as name,
    sized.words,
    starts.metadata
from sized
inner join staged_files on sized.start >> 40 = staged_files.file_id
left join starts on sized.start = sentence_key(starts.file_id, starts.line)
window same_file as (partition by staged_files.file_id)
