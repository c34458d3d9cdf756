-- Running text gets its documents, and a long line takes several rows. Its n-grams now come from
-- its sentences. Its words are forms, so later text stays forms too unless its language is named.
update _distsim.parts set language = 'none'
where format = 'text';

update _distsim.token_types
set has_lemma = type_id in (
    select unnest(sentences.type_ids) from _distsim.sentences
    inner join _distsim.parts on sentences.part_id = parts.part_id
    where parts.format = 'conllu'
);

delete from _distsim.ngram_counts
where part_id in (select sentences.part_id from _distsim.sentences);

update _distsim.sentences set document = document_entries.document
from _distsim.document_entries
where sentences.part_id = document_entries.part_id;

insert into _distsim.sentences by name
with starts as (
    select
        part_id,
        document,
        sentence,
        type_ids,
        unnest(range(0, len(type_ids), 200)) as tokens_before
    from _distsim.sentences
    where len(type_ids) > 1000 and heads is null
)

-- A slice would first copy the whole list.
select
    * replace (
        list_select(
            type_ids, generate_series(tokens_before + 1, least(tokens_before + 200, len(type_ids)))
        ) as type_ids
    ),
    list_select(
        starts.type_ids,
        generate_series(tokens_before + 201, least(tokens_before + 250, len(starts.type_ids)))
    ) as next_type_ids
from starts;

delete from _distsim.sentences
where len(type_ids) > 1000 and heads is null;
