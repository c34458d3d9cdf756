-- The rows of a comparison in frequency_entries.
select
    $name as comparison,
    * exclude (is_of_second)
from likelihoods
