-- Whether the contexts left any word without a word class.
select coalesce(bool_or(lacks_class), false) as lacks_class from occurrences
