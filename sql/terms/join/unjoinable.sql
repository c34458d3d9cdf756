-- The sources of words in context that have no sentences in which to join a term, or to part one.
select distinct source from _distsim.parts
where
    (len(ngram_orders) > 0 or format in ('triples', 'counts'))
    and part_id < $first_part_id
    and part_id not in (select distinct sentences.part_id from _distsim.sentences)
order by source
