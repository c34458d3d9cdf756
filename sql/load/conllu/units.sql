-- The words of a treebank, with the rest of a name (São Paulo), of a fixed preposition
-- (depois de) or of a phrasal verb (give up) joined to the word that heads it.
with labelled as not materialized (
    select
        *,
        case lower(relation)
            when 'compound:prt' then 'prt'
            -- A separable verb's lemma holds its particle already.
            when 'compound:svp' then 'svp'
            else split_part(lower(relation), ':', 1)
        end as base
    from treebank_words
    where pos is distinct from 'PUNCT'
),

tails as (
    select
        sentence,
        head,
        case when base in ('flat', 'name') then 'name' when base = 'prt' then 'verb' else 'case' end
            as kind,
        string_agg(lemma, ' ' order by position) as tail
    from labelled
    where base in ('flat', 'name', 'fixed', 'mwe', 'prt')
    group by all
)

select labelled.* replace (concat_ws(' ', labelled.lemma, tails.tail) as lemma)
from labelled
left join tails
    on
        labelled.sentence = tails.sentence
        and labelled.position = tails.head
        and tails.kind = case
            when labelled.base in ('case', 'prep') then 'case'
            when labelled.pos = 'PROPN' then 'name'
            when labelled.pos = 'VERB' then 'verb'
        end
where
    labelled.base not in (
        'flat', 'name', 'fixed', 'mwe', 'prt', 'svp', 'det', 'cc', 'mark', 'punct', 'goeswith'
    )
