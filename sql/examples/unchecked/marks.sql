-- Each candidate is marked, and nothing else.
select
    candidate,
    position
from candidates
