-- How often each term was joined. One row per part and token type.
select
    (sentence >> 40)::integer as part_id,
    type_id,
    term,
    count(*) as frequency
from term_occurrences
group by all
