-- Adds the last reasons to leave a pair out.
update screened
set reason = 'under the cut for that precision'
where reason is null and confidence < $cut;

update screened
set reason = 'judged no synonyms'
from verdicts
where
    screened.reason is null and not verdicts.is_synonym
    and screened.word = verdicts.word and screened.neighbour = verdicts.neighbour;
