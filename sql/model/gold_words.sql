-- The gold entries in the model's word classes. One row per gold standard and headword.
-- The gold standard tells an entry's class; failing that the lexicon; failing that it stays.
with entries as (
    select
        source as gold,
        word,
        bool_or(pos in (select chosen_classes.pos from chosen_classes)) as is_chosen,
        bool_or(pos is null) as is_unlabelled
    from gold
    group by source, word
),

of_other_classes as (
    select lemma as word from _distsim.lexicon
    where exists (select 1 from chosen_classes)
    group by lemma
    having not bool_or(pos in (select chosen_classes.pos from chosen_classes))
),

sizes as (
    select
        gold,
        word,
        count(*) filter (where kind = 'synonym') as synonyms,
        count(*) filter (where kind = 'antonym') as antonyms,
        count(*) filter (where kind = 'broader') as broader_terms
    from gold_pairs
    group by gold, word
)

select sizes.* from sizes
inner join entries on sizes.gold = entries.gold and sizes.word = entries.word
left join of_other_classes on sizes.word = of_other_classes.word
where
    not exists (select 1 from chosen_classes)
    or entries.is_chosen
    or (entries.is_unlabelled and of_other_classes.word is null)
