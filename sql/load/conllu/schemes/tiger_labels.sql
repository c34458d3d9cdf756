-- The labels of the TIGER treebank, which spaCy's German models give, and the nearest in Universal
-- Dependencies. from_tiger.sql refines nsubj, obl and nmod by the word classes.
select
    unnest(string_split(labels, ' ')) as label,
    modern_label
from (
    values
        ('sb sp', 'nsubj'),
        ('oa oa2 og', 'obj'),
        ('da', 'iobj'),
        ('mo mnr op cvc pg sbp ams cc', 'obl'),
        ('nk ag', 'nmod'),
        ('app', 'appos'),
        ('pnc', 'flat'),
        ('nmc adc avc', 'compound'),
        ('svp', 'compound:svp'),
        ('ac', 'case'),
        ('cd cj', 'conj'),
        ('ju', 'cc'),
        ('cp cm pm', 'mark'),
        ('ng', 'advmod'),
        ('oc', 'ccomp'),
        ('pd', 'xcomp'),
        ('rc', 'acl:relcl'),
        ('ep ph', 'expl'),
        ('par rs', 'parataxis'),
        ('dm', 'discourse'),
        ('vo', 'vocative'),
        ('re uc', 'dep')
) as lists (labels, modern_label) -- noqa: AL05
