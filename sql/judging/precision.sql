-- One model's judged precision, by group, over its words that have any verdict. An unjudged
-- neighbour counts as a miss, so the truth lies between p_at_k and p_at_k + unjudged_at_k.
with named_groups as (
    select distinct
        word,
        word_group
    from _distsim.judgements
    where word_group is not null
),

judged_words as (
    select
        word_results.word,
        coalesce(named_groups.word_group, built_in_groups.word_group, 'other') as word_group
    from word_results
    left join named_groups on word_results.word = named_groups.word
    left join
        built_in_groups
        on word_results.word = built_in_groups.word and named_groups.word is null
    where
        word_results.model = $model and word_results.is_asked
        and (word_results.is_headword or word_results.is_cut_off)
        and word_results.word in (select consensus.word from consensus)
),

by_word as (
    select
        judged_words.word_group,
        cuts.k,
        count(*) filter (where consensus.is_synonym) / cuts.k as hits,
        count(top_lists.rank) filter (where consensus.word is null) / cuts.k as unjudged
    from judged_words
    cross join unnest([1, 5, 10, 20]) as cuts (k)
    left join top_lists
        on
            judged_words.word = top_lists.word
            and top_lists.model = $model
            and cuts.k >= top_lists.rank
    left join
        consensus
        on top_lists.word = consensus.word and top_lists.neighbour = consensus.neighbour
    group by judged_words.word_group, judged_words.word, cuts.k
)

select
    $model::varchar as model,
    word_group,
    count(*) filter (where k = 1) as words,
    avg(hits) filter (where k = 1) as p_at_1,
    avg(hits) filter (where k = 5) as p_at_5,
    avg(hits) filter (where k = 10) as p_at_10,
    avg(hits) filter (where k = 20) as p_at_20,
    avg(unjudged) filter (where k = 1) as unjudged_at_1,
    avg(unjudged) filter (where k = 5) as unjudged_at_5,
    avg(unjudged) filter (where k = 10) as unjudged_at_10,
    avg(unjudged) filter (where k = 20) as unjudged_at_20
from by_word
group by word_group
order by word_group
