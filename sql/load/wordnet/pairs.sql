-- Lemmas that share a synset are synonyms.
with members as (
    select * from parsed
    where problem is null and remark is null
)

select
    one.part_id,
    one.lemma as word,
    if(one.synset[-1] in ('n', 'v', 'a', 'r'), word_class(one.synset[-1]), null) as pos,
    other.lemma as related,
    'synonym' as kind
from members as one
inner join members as other
    on one.part_id = other.part_id and one.synset = other.synset and one.type = other.type
where one.lemma <> other.lemma
