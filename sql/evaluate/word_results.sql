-- What one model makes of each word that it counted. One row per model and word.
-- The metrics are NULL for a word without gold synonyms, and 0 for one that has some but no list.
-- size says how common it is: its occurrences, or in a model without any its total.
select
    $model::varchar as model,
    word_frequencies.word,
    word_frequencies.word_total,
    word_frequencies.word_attributes,
    word_frequencies.occurrences,
    word_frequencies.is_estimate,
    if(
        count(word_frequencies.occurrences) over () > 0,
        word_frequencies.occurrences, word_frequencies.word_total
    ) as size,
    coalesce(vocabulary.is_headword, false) as is_headword,
    ($words is null or word_frequencies.word in (select fold(unnest($words::varchar[]))))
    and ($split is null or half_of(word_frequencies.word) = $split) as is_asked,
    vocabulary.word is null
    and coalesce(word_frequencies.word_attributes < $min_features, false) as is_cut_off,
    word_frequencies.word in (
        select neighbours.word from neighbours
        where neighbours.rank = 1
    ) as has_list,
    nullif(gold_words.synonyms, 0) as synonyms,
    gold_words.antonyms,
    gold_words.broader_terms,
    if(gold_words.synonyms > 0, coalesce(columns('^(p_at_.*|map.*|inv_r)$'), 0), null)
        as "\0" -- noqa: RF05
from word_frequencies
left join vocabulary on word_frequencies.word = vocabulary.word
left join gold_words on word_frequencies.word = gold_words.word
left join word_scores on word_frequencies.word = word_scores.word
