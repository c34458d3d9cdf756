-- The patterns that were loaded, and those of the language whose phrases' words are most frequent.
-- Without n-grams all languages tie, and signs.sql chooses by their prefixes.
with languages as (
    select
        language,
        round(avg(ln(1 + frequency)), 6) as fit
    from pattern_tokens
    where language is not null and regexp_matches(token, '\p{Ll}')
    group by language
    qualify fit = max(fit) over ()
)

select * from _distsim.contrast_patterns
where weight > 0 and (language is null or language in (select languages.language from languages))
