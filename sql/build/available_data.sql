-- What the selected sources offer, which decides the default contexts and explains an empty model.
select
    exists(select 1 from triples where triples.is_context) as dependencies,
    exists(
        select 1 from inputs
        where inputs.is_selected and list_max(inputs.ngram_orders) >= 2
    ) as bigrams,
    exists(
        select 1 from inputs
        where inputs.is_selected and list_max(inputs.ngram_orders) >= 3
    ) as trigrams,
    exists(select 1 from lexicon) as lexicon,
    exists(select 1 from counts) as counts,
    exists(select 1 from inputs where inputs.is_selected) as corpus,
    exists(
        select 1 from inputs
        anti join triples on inputs.source = triples.source
        where inputs.is_selected and list_max(inputs.ngram_orders) >= 2
    ) as unparsed,
    (
        select list(inputs.part_id order by inputs.part_id) from inputs
        where inputs.is_selected
    ) as selected_parts,
    (
        select list(inputs.part_id order by inputs.part_id) from inputs
        where inputs.is_selected or inputs.format = 'lexicon'
    ) as part_ids,
    (
        select list(inputs.part_id order by inputs.part_id) from inputs
        where inputs.format in ('lexicon', 'conllu')
    ) as lexicon_parts
