-- The dependencies between content words, with their prepositions. One row per dependency.
with content_words as not materialized (
    select * from units
    where pos is null or pos in ('NOUN', 'PROPN', 'VERB', 'ADJ', 'ADV') or base = 'amod'
),

case_markers as (
    select
        sentence,
        head,
        array_to_string(list_select(list(lemma), list_grade_up(list(position))), ' ') as preposition
    from units
    where base = 'case'
    group by sentence, head
),

dependents as (
    select
        content_words.* replace (coalesce(governing.head, content_words.head) as head),
        coalesce(governing.lemma, case_markers.preposition) as preposition
    from content_words
    left join case_markers
        on
            content_words.sentence = case_markers.sentence
            and content_words.position = case_markers.head
    left join prepositions as governing
        on
            content_words.sentence = governing.sentence
            and if(content_words.base = 'pobj', content_words.head, null) = governing.position
    anti join prepositions
        on
            content_words.sentence = prepositions.sentence
            and content_words.position = prepositions.position
            and prepositions.is_part
    where content_words.base not in ('case', 'prep', 'agent', 'aux', 'auxpass', 'cop', 'root')
)

select
    dependents.part_id,
    dependents.sentence,
    heads.position as head_position,
    dependents.position as dependent_position,
    case
        when dependents.base <> 'pobj' then lower(dependents.relation)
        when heads.pos in ('NOUN', 'PROPN') then 'nmod'
        else 'obl'
    end as label,
    dependents.preposition,
    heads.lemma as head,
    heads.pos as head_pos,
    dependents.lemma as dependent,
    dependents.pos as dependent_pos,
    1 as frequency,
    true as check_classes
from dependents
inner join content_words as heads
    on dependents.sentence = heads.sentence and dependents.head = heads.position
