-- What the selected sources offer, which decides the default contexts and explains an empty model.
with selected as (
    select * from inputs
    where is_selected
),

parsed as (
    select
        part_id,
        bool_or(is_context) as has_contexts
    from _distsim.triple_counts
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
    (
        select list(inputs.part_id order by inputs.part_id) from inputs
        where inputs.is_selected or inputs.format = 'lexicon'
    ) as part_ids,
    (
        select list(inputs.part_id order by inputs.part_id) from inputs
        where inputs.format in ('lexicon', 'conllu')
    ) as lexicon_parts
