-- One model's judged precision, by group, over its words that have any verdict. An unjudged
-- neighbour counts as a miss, so the truth lies between p_at_k and p_at_k + unjudged_at_k.
-- If no neighbour up to rank k has a verdict, nothing was measured, and p_at_k is NULL.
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
        count(top_lists.rank) filter (where consensus.word is null) / cuts.k as unjudged,
        count(consensus.word) as verdicts,
        count(top_lists.rank) > 0 as has_list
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
),

by_cut as (
    select
        word_group,
        k,
        count(*) as words,
        count(*) filter (where not has_list) as without_list,
        case when sum(verdicts) > 0 then avg(hits) end as hits,
        case when bool_or(has_list) then avg(unjudged) end as unjudged
    from by_word
    group by word_group, k
)

select
    $model::varchar as model,
    word_group,
    any_value(words) as words,
    any_value(hits) filter (where k = 1) as p_at_1,
    any_value(hits) filter (where k = 5) as p_at_5,
    any_value(hits) filter (where k = 10) as p_at_10,
    any_value(hits) filter (where k = 20) as p_at_20,
    any_value(unjudged) filter (where k = 1) as unjudged_at_1,
    any_value(unjudged) filter (where k = 5) as unjudged_at_5,
    any_value(unjudged) filter (where k = 10) as unjudged_at_10,
    any_value(unjudged) filter (where k = 20) as unjudged_at_20,
    any_value(without_list) as without_list
from by_cut
group by word_group
order by word_group
