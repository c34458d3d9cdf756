-- The bigrams and trigrams of lists and of running text, with codes for words.
-- One row per source and n-gram.
select * from listed_ngrams
union all
select
    source,
    2 as n,
    first_code,
    second_code,
    null as third_code,
    sum(frequency)::bigint as frequency
from continuations
where continuations.second_code is not null
group by source, first_code, second_code
union all
select
    source,
    3 as n,
    first_code,
    second_code,
    third_code,
    sum(frequency)::bigint as frequency
from continuations
where continuations.third_code is not null
group by source, first_code, second_code, third_code
