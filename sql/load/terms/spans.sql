-- The tokens of the occurrences that stand. One row per token.
select
    sentence,
    unnest(range(first, last + 1))::integer as position,
    first,
    term
from matches
anti join losers on matches.match_id = losers.match_id
