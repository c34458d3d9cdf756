-- What re-ranking multiplies a score by, once for each of its two words. One row per word.
-- A hub is close to many words, and so says little about each. A frequent word's vector is more
-- reliable than a rare one's. Both factors are 1 for a word at the geometric mean.
with hubs as (
    select
        word_id,
        sum(score) / 20 as hubness
    from measure_lists
    where rank <= 20
    group by word_id
)

select
    hubs.word_id,
    word_frequencies.word,
    hubs.hubness,
    word_frequencies.word_total,
    exp(-0.7 * (ln(hubs.hubness) - avg(ln(hubs.hubness)) over ())) as hubness_factor,
    exp(0.1 * (ln(word_frequencies.word_total) - avg(ln(word_frequencies.word_total)) over ()))
        as frequency_factor,
    hubness_factor * frequency_factor as factor
from hubs
inner join word_frequencies on hubs.word_id = word_frequencies.word_id
order by hubs.word_id
