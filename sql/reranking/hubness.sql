-- Holds back hubs, which are close to many words and so say little about each; favours frequent
-- words, whose vectors are more reliable; and demotes likely opposites and a word's own relatives.
set variable hub_neighbours = 20::integer;  -- hubness is the mean of so many best scores
set variable hubness_exponent = 0.7;  -- how much a hub is held back
set variable frequency_exponent = 0.1;  -- how much a frequent word is favoured
set variable opposite_factor = 0.5;  -- what a likely opposite keeps of its score
set variable relative_factor = 0.7;  -- and a word of the same stem, such as a stray inflection

with hubs as (
    select
        word_id,
        ln(sum(score) / $hub_neighbours) as log_hubness
    from candidates
    where rank <= $hub_neighbours
    group by word_id
),

-- Both are 1 for a word at the geometric mean.
factors as (
    select
        hubs.word_id,
        totals.word,
        nullif(regexp_extract(totals.word, '^\pL{4}'), '') as first_letters,
        exp(-$hubness_exponent * (hubs.log_hubness - avg(hubs.log_hubness) over ())) as hubness,
        exp($frequency_exponent * (ln(totals.word_total) - avg(ln(totals.word_total)) over ()))
            as frequency
    from hubs
    inner join word_frequencies as totals on hubs.word_id = totals.word_id
),

pairs as (
    select
        candidates.word_id,
        candidates.neighbour_id,
        candidates.score,
        coalesce(own.hubness, 1) * coalesce(other.hubness, 1) as hubness,
        coalesce(own.frequency, 1) * coalesce(other.frequency, 1) as frequency,
        case when opposites.word_id is null then 1 else $opposite_factor end as opposite,
        -- Relatives share four letters or more, and all but the last three of the longer.
        case
            when
                own.first_letters = other.first_letters
                and not regexp_matches(own.word || other.word, '[^\pL\pM]')
                and starts_with(own.word, left(other.word, -3))
                and starts_with(other.word, left(own.word, -3))
                then $relative_factor
            else 1
        end as relative
    from candidates
    left join factors as own on candidates.word_id = own.word_id
    left join factors as other on candidates.neighbour_id = other.word_id
    left join opposites
        on
            candidates.word_id = opposites.word_id
            and candidates.neighbour_id = opposites.neighbour_id
)

select * replace (score * hubness * frequency * opposite * relative as score) from pairs
