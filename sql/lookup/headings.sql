-- How a sketch names the relations of the built-in contexts, and what it shows of an attribute.
-- An arrow before anything else is a preposition, or a label of the user's.
create or replace temp macro heading_of(relation, word) as
replace(
    case
        when relation = '↑dobj' then 'objects of {}'
        when relation = '↑subj' then 'subjects of {}'
        when relation = '↑iobj' then 'other complements of {}'
        when relation in ('↑adj', '↑amod', 'modifier') then 'modifiers of {}'
        when relation in ('↑nn', '↑nmod', '↑compound', '↑nnprep') then 'nouns that modify {}'
        when relation = '↑advmod' then 'adverbs that modify {}'
        when relation = '↑obj' then 'other objects of {}'
        when relation in ('↑nsubj', '↑nsubj:pass') then 'other subjects of {}'
        when relation = '↑obl' then 'adverbials of {}'
        when relation = '↑appos' then 'appositions to {}'
        when relation in ('↑xcomp', '↑ccomp') then 'predicates that complete {}'
        when relation in ('↑acl', '↑advcl', '↑relcl') then 'clauses that modify {}'
        when relation = '↑nummod' then 'numbers with {}'
        when relation in ('↓dobj', 'dobj') then 'verbs with {} as object'
        when relation in ('↓subj', 'subj') then 'verbs with {} as subject'
        when relation in ('↓iobj', 'iobj') then 'verbs with {} as another complement'
        when relation in ('↓adj', '↓nn', '↓nnprep') then 'nouns that {} modifies'
        when relation in ('↓amod', '↓nmod', '↓compound', '↓advmod', '↓obl', '↓nummod')
            then 'words that {} modifies'
        when relation = '↓obj' then 'other words with {} as object'
        when relation in ('↓nsubj', '↓nsubj:pass') then 'what {} is said to be'
        when relation = '↓appos' then 'nouns with {} in apposition'
        when relation in ('↓xcomp', '↓ccomp') then 'words that {} completes'
        when relation in ('↓acl', '↓advcl', '↓relcl') then 'words that a clause with {} modifies'
        when relation = 'conj' then '{} and/or …'
        when relation[1] = '↑' then '{} ' || relation[2:] || ' …'
        when relation[1] = '↓' then '… ' || relation[2:] || ' {}'
        when relation = 'near' then 'words near {}'
        when relation = 'left' then 'the two words before {}'
        when relation = 'right' then 'the two words after {}'
        when relation = 'L1' then 'the word before {}'
        when relation = 'R1' then 'the word after {}'
        when regexp_full_match(relation, 'L\d+') then relation[2:] || ' places before {}'
        when regexp_full_match(relation, 'R\d+') then relation[2:] || ' places after {}'
        else coalesce(relation, 'attributes of {}')
    end,
    '{}', '"' || word || '"'
);

create or replace temp macro is_grammatical(relation) as
coalesce(
    relation[1] in ('↑', '↓') or relation in ('conj', 'modifier', 'subj', 'dobj', 'iobj'), false
);

-- Subjects, objects and modifiers go first, then the rest of the grammar.
create or replace temp macro standing_of(relation) as
case
    when ltrim(relation, '↑↓') in ('subj', 'dobj', 'adj', 'nn', 'modifier') then 1
    when is_grammatical(relation) then 2
    else 3
end;

create or replace temp macro collocate_of(attribute, relation) as
if(starts_with(attribute, relation || ' '), attribute[length(relation) + 2:], attribute);
