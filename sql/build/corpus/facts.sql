-- What the selected sources offer, which decides the default contexts and explains an empty model.
with loads as materialized (
    select * from inputs
),

selected as materialized (
    select * from loads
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
        select list(loads.part_id order by loads.part_id) from loads
        where loads.is_selected or loads.format = 'lexicon'
    ) as part_ids,
    (
        select list(loads.part_id order by loads.part_id) from loads
        where loads.format in ('lexicon', 'conllu')
    ) as lexicon_parts
