-- Each word's occurrences, out of the words of each side.
select
    word,
    first_frequency,
    second_frequency,
    $first_words::double as first_total,
    $second_words::double as second_total
from word_counts
