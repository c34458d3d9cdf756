-- Dependency labels, old and new: the modern name of each, and its relation in Gasperin et al.
-- A label that is not here is someone's own, and serves as a context under that name.
select mapped.* from (
    values
        ('amod', 'amod', 'adj'),
        ('adj', 'amod', 'adj'),
        ('nmod', 'nmod', 'nn'),
        ('poss', 'nmod', 'nn'),
        ('nnprep', 'nmod', 'nnprep'),
        ('compound', 'compound', 'nn'),
        ('nn', 'compound', 'nn'),
        ('appos', 'appos', 'nn'),
        ('obj', 'obj', 'dobj'),
        ('dobj', 'obj', 'dobj'),
        ('nsubjpass', 'nsubj:pass', 'dobj'),
        ('nsubj', 'nsubj', 'subj'),
        ('subj', 'nsubj', 'subj'),
        ('obl', 'obl', 'iobj'),
        ('iobj', 'obl', 'iobj'),
        ('dative', 'obl', 'iobj'),
        ('npadvmod', 'obl', 'iobj'),
        ('tmod', 'obl', 'iobj')
) as mapped (label, modern_label, relation)
union all by name
select
    label,
    label as modern_label
from unnest([
    'acl', 'acomp', 'advcl', 'advmod', 'attr', 'aux', 'case', 'cc', 'ccomp', 'clf', 'conj', 'cop',
    'csubj', 'csubjpass', 'dep', 'det', 'discourse', 'dislocated', 'expl', 'fixed', 'flat',
    'goeswith', 'infmod', 'intj', 'list', 'mark', 'meta', 'neg', 'num', 'nummod', 'oprd', 'orphan',
    'parataxis', 'partmod', 'pcomp', 'preconj', 'predet', 'punct', 'quantmod', 'rcmod', 'relcl',
    'reparandum', 'root', 'vmod', 'vocative', 'xcomp'
]) as other (label)
