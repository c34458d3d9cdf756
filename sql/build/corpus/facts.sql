-- What the selected sources offer, which decides the default contexts and explains an empty model.
with loads as materialized (
    select * from inputs
),

selected as materialized (
    select * from loads
    where is_selected
),

left_out as materialized (
    select * from left_out_documents
),

-- N-grams were counted for a whole load, and reach two places.
without_sentences as materialized (
    select * from selected
    where
        list_max(ngram_orders) >= 2
        and part_id not in (select distinct sentences.part_id from _distsim.sentences)
),

parsed as (
    select
        part_id,
        bool_or(is_context) as has_contexts
    from _distsim.triple_counts
    anti join left_out on triple_counts.document = left_out.document
    where part_id in (select selected.part_id from selected)
    group by part_id
)

select
    exists(select 1 from parsed where parsed.has_contexts) as has_dependencies,
    exists(select 1 from selected where list_max(selected.ngram_orders) >= 2) as has_bigrams,
    exists(select 1 from selected where list_max(selected.ngram_orders) >= 3) as has_trigrams,
    exists(select 1 from _distsim.lexicon_entries) as has_lexicon,
    exists(select 1 from selected where selected.format = 'counts') as has_counts,
    exists(
        select 1 from selected
        anti join parsed on selected.part_id = parsed.part_id
        where list_max(selected.ngram_orders) >= 2
    ) as has_unparsed_text,
    (select list(selected.part_id order by selected.part_id) from selected) as selected_parts,
    (select sum(md5_number_lower(left_out.document::varchar))::varchar from left_out) as left_out,
    (
        select list(loads.part_id order by loads.part_id) from loads
        where loads.format in ('lexicon', 'conllu', 'vertical', 'tagged')
    ) as lexicon_parts,
    exists(
        select 1 from selected
        inner join _distsim.parts on selected.part_id = parts.part_id
        where parts.language <> 'none'
    ) as has_lemmas,
    (select min(without_sentences.source) from without_sentences) as source_without_sentences,
    (
        select min(without_sentences.source) from without_sentences
        inner join _distsim.document_entries as entries
            on without_sentences.part_id = entries.part_id
        semi join left_out on entries.document = left_out.document
    ) as inseparable_source
