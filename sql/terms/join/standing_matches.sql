-- The occurrences that no other has displaced.
select matches.* from matches
anti join losers on matches.match_id = losers.match_id
