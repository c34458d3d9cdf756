-- How often each suspect stands in the sample.
select
    word_id,
    count(*) as tokens
from suspect_tokens
group by word_id
