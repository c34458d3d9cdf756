-- What contrasts two of the model's words, by the patterns of one language and by $antonyms.
-- One row per pattern and ordered pair.
with forms as (
    select unnest([form, other_form]) as form from phrase_occurrences
),

readings as (
    select
        lexicon.form,
        lexicon.lemma,
        lexicon.pos
    from lexicon
    where lexicon.form in (select forms.form from forms)
),

-- A form stands for its lemmas in the model's word classes, and where the lexicon has none for
-- itself and for the lemma that was looked up.
spellings as (
    select
        form,
        lemma as word
    from readings
    where len($pos::varchar[]) = 0 or list_contains($pos::varchar[], pos)
    union
    select
        form,
        form as word
    from forms
    where len($pos::varchar[]) = 0 or form not in (select readings.form from readings)
    union
    select
        form,
        lemma as word
    from token_readings
    where
        form in (select forms.form from forms)
        and form not in (select readings.form from readings)
),

known as (
    select
        spellings.form,
        vocabulary.word_id
    from spellings
    inner join vocabulary on spellings.word = vocabulary.word
),

prefixes as (
    select distinct
        pattern,
        pattern[:-2] as letters
    from patterns
    where suffix(pattern, '+') and not contains(pattern, ' ')
),

prefixed as materialized (
    select
        prefixes.pattern,
        vocabulary.word_id,
        vocabulary.word[length(prefixes.letters) + 1:] as rest
    from vocabulary
    inner join prefixes on starts_with(vocabulary.word, prefixes.letters)
    where length(rest) >= 3
),

found as (
    select
        phrase_occurrences.pattern,
        one.word_id,
        other.word_id as other_id,
        phrase_occurrences.frequency
    from phrase_occurrences
    inner join known as one on phrase_occurrences.form = one.form
    inner join known as other on phrase_occurrences.other_form = other.form
    where one.word_id <> other.word_id
    union all
    select
        prefixed.pattern,
        vocabulary.word_id,
        prefixed.word_id as other_id,
        1 as frequency
    from prefixed
    inner join vocabulary on prefixed.rest = vocabulary.word
),

weighted as (
    select
        found.*,
        patterns.language,
        patterns.weight * found.frequency as strength
    from found
    inner join patterns on found.pattern = patterns.pattern
),

best_language as (
    select language from weighted
    where language is not null
    group by language
    order by round(sum(strength), 6) desc, language asc
    limit 1
),

both_ways as (
    select
        pattern,
        unnest([word_id, other_id]) as word_id,
        unnest([other_id, word_id]) as neighbour_id,
        frequency,
        strength
    from weighted
    where language is null or language in (select best_language.language from best_language)
),

listed as (
    select
        'antonyms in ' || gold.source as pattern,
        unnest([one.word_id, other.word_id]) as word_id,
        unnest([other.word_id, one.word_id]) as neighbour_id
    from _distsim.gold
    inner join vocabulary as one on gold.word = one.word
    inner join vocabulary as other on gold.related = other.word
    where gold.kind = 'antonym' and list_contains($antonyms::varchar[], gold.source)
)

select
    word_id,
    neighbour_id,
    pattern,
    not contains(pattern, ' ') as is_decisive,
    sum(frequency)::bigint as frequency,
    sum(strength) as strength
from both_ways
group by word_id, neighbour_id, pattern
union all by name
select distinct
    *,
    true as is_decisive,
    1 as frequency,
    1 as strength
from listed
