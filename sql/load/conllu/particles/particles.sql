-- The particles that stand apart from their verbs. One row per particle.
with labelled as (
    select * from parsed
    where lower(relation) in ('compound:prt', 'prt', 'compound:svp', 'compound:preverb')
)

select
    labelled.file_id,
    labelled.sentence,
    labelled.position,
    labelled.head,
    lower(labelled.form) as particle,
    if(verbs.lemma in ('_', ''), lower(verbs.form), verbs.lemma) as verb,
    -- Some treebanks have it in the verb's lemma already: opbellen, op_bellen or bel_op.
    (starts_with(lower(verb), particle) and not starts_with(lower(verbs.form), particle))
    or suffix(verb, '_' || particle) as is_in_lemma,
    is_in_lemma or regexp_matches(labelled.relation, 'svp|preverb') as is_known_prefix
from labelled
inner join parsed as verbs on labelled.sentence = verbs.sentence and labelled.head = verbs.position
where word_class(verbs.tag) = 'VERB'
