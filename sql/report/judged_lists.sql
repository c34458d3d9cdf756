-- The first five neighbours of the built-in groups' words in one model, with the judges' finding.
select
    built_in_groups.word_group,
    built_in_groups.word,
    list((top_lists.neighbour, if(consensus.is_synonym, 'synonym', null)) order by top_lists.rank)
        as neighbours
from built_in_groups
inner join top_lists on built_in_groups.word = top_lists.word
left join consensus on top_lists.word = consensus.word and top_lists.neighbour = consensus.neighbour
where top_lists.model = $model and top_lists.rank <= 5
group by built_in_groups.word_group, built_in_groups.word
order by built_in_groups.word_group, built_in_groups.word
