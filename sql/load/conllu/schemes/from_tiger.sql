-- The words of the files with TIGER's labels, with their heads and labels in Universal
-- Dependencies. One row per word.
with recursive words as materialized (
    select
        sentence,
        position,
        head,
        lower(form) as form,
        lower(if(lemma in ('_', ''), form, lemma)) as lemma,
        word_class(tag) as pos,
        lower(relation) as label
    from parsed
    where list_contains($file_ids, file_id) and head is not null
),

-- In TIGER a preposition, an auxiliary, a conjunction or a name's last word heads its phrase.
-- Each hands that place to one child, and takes a new label.
handovers as materialized (
    select
        parent.sentence,
        parent.position,
        parent.head,
        parent.label,
        child.position as heir,
        case
            when parent.pos = 'ADP' and child.label = 'nk' then 'case'
            when parent.label = 'cd' and child.label = 'cj' then 'cc'
            when parent.pos = 'PROPN' and child.pos = 'PROPN' and child.label = 'pnc' then 'flat'
            when parent.pos = 'AUX' and child.label = 'pd' then 'cop'
            when
                (parent.pos = 'AUX' or parent.lemma in ('haben', 'sein', 'werden'))
                and child.label = 'oc' and child.pos in ('VERB', 'AUX')
                -- With an infinitive, which is spelled like its lemma, werden is the future.
                then if(
                    parent.lemma = 'werden' and child.pos = 'VERB'
                    and (child.form <> child.lemma or regexp_matches(parent.form, '^w[uo]rde')),
                    'aux:pass', 'aux'
                )
        end as relation
    from words as parent
    inner join words as child on parent.sentence = child.sentence and parent.position = child.head
    where child.label in ('nk', 'cj', 'pnc', 'pd', 'oc') and relation is not null
    qualify row_number() over (
        partition by parent.sentence, parent.position
        order by child.label = 'pd', child.pos not in ('NOUN', 'PROPN'), child.position
    ) = 1
),

-- From each of those down to the word that ends up with its place. The limit ends a cycle.
descents as (
    select
        *,
        relation as last_relation,
        1 as steps
    from handovers
    union all
    select
        descents.* replace (
            handovers.heir as heir, handovers.relation as last_relation, descents.steps + 1 as steps
        )
    from descents
    inner join handovers
        on descents.sentence = handovers.sentence and descents.heir = handovers.position
    where descents.steps < 8
),

function_words as materialized (
    select * from descents
    qualify steps = max(steps) over (partition by sentence, position)
),

-- An heir takes the head and the label of the highest word that it succeeds.
places as (
    select
        sentence,
        heir as position,
        arg_max(head, steps) as head,
        arg_max(label, steps) as label
    from function_words
    group by sentence, heir
),

attached as (
    select
        words.sentence,
        words.position,
        words.pos,
        coalesce(above.heir, places.head, words.head) as head,
        coalesce(places.label, words.label) as label,
        above.last_relation = 'aux:pass' as is_passive
    from words
    anti join handovers
        on words.sentence = handovers.sentence and words.position = handovers.position
    left join places on words.sentence = places.sentence and words.position = places.position
    left join function_words as above
        on words.sentence = above.sentence and coalesce(places.head, words.head) = above.position
),

content_words as (
    select
        attached.* replace (coalesce(tiger_labels.modern_label, attached.label) as label),
        heads.pos as head_pos
    from attached
    left join tiger_labels on attached.label = tiger_labels.label
    left join words as heads
        on attached.sentence = heads.sentence and attached.head = heads.position
)

select
    sentence,
    position,
    head,
    case
        when head = 0 then 'root'
        when label = 'nsubj' and pos = 'VERB' then 'csubj'
        when label = 'nsubj' and is_passive then 'nsubj:pass'
        when label = 'flat' and head_pos <> 'PROPN' then 'compound'
        when label = 'conj' and pos = 'CCONJ' then 'cc'
        when label = 'nmod' and pos in ('ADJ', 'VERB', 'ADV') then 'amod'
        when label = 'nmod' and pos = 'DET' then 'det'
        when label = 'nmod' and pos = 'NUM' then 'nummod'
        when label = 'obl' and pos = 'VERB' then 'advcl'
        when label = 'obl' and pos not in ('NOUN', 'PROPN', 'PRON', 'NUM') then 'advmod'
        when label = 'obl' and head_pos in ('NOUN', 'PROPN') then 'nmod'
        else label
    end as relation,
    null as lemma
from content_words
union all by name
select
    sentence,
    position,
    heir as head,
    relation
from function_words
