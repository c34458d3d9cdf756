-- Corrections that make a separable verb one verb: 'fängt ... an' gets the lemma anfangen, and its
-- particle the label compound:svp. One row per verb or particle.
with verbs as (
    select lower(lemma) as verb
    from (select distinct lemma, tag from parsed) as types -- noqa: LT09, ST05
    where word_class(tag) = 'VERB'
),

-- An unlisted particle speaks for prefixes if the verb also occurs with it as one word.
judged as (
    select
        particles.*,
        if(particles.is_known_prefix, 1, signs.vote) as own_vote,
        lower(particles.particle || particles.verb) in (select verbs.verb from verbs) as is_attested
    from particles
    left join language_signs as signs on particles.particle = signs.word and signs.is_particle
),

votes as (
    select
        file_id,
        coalesce(2 * own_vote, if(is_attested, 1, -1)) as vote
    from judged
    union all
    select
        parsed.file_id,
        2 * signs.vote as vote
    from parsed
    inner join language_signs as signs on lower(parsed.form) = signs.word and not signs.is_particle
),

files as (
    select
        file_id,
        -- A file that does not tell follows those that are loaded with it.
        coalesce(nullif(sum(vote), 0), sum(sum(vote)) over ()) as vote
    from votes
    group by file_id
),

prefixes as (
    select judged.* from judged
    inner join files on judged.file_id = files.file_id
    where coalesce(nullif(judged.own_vote, 0), files.vote) > 0
)

select
    sentence,
    position,
    null::integer as head,
    'compound:svp' as relation
from prefixes
union all by name
select
    sentence,
    head as position,
    string_agg(particle, '' order by prefixes.position) || any_value(verb) as lemma
from prefixes
where not is_in_lemma
group by sentence, head
