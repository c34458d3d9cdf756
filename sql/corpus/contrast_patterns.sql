-- What marks two words as opposites: phrases in which they stand for X and Y, and prefixes (un+).
-- One row per language and pattern. Those that were loaded have no language, and always apply.
with built_in as (
    select
        language,
        unnest(string_split(patterns, '|')) as pattern,
        weight::double as weight
    from (
        values
        -- "Neither" also pairs near-synonyms, and a bare "or" or "and" lists anything.
            ('en', 1, 'un+|in+|im+|il+|ir+|dis+|non+|anti+|mis+'),
            ('en', 1, 'either X or Y|whether X or Y|both X and Y|between X and Y|from X to Y'),
            ('en', 1, 'X versus Y|X rather than Y|X instead of Y|X , not Y'),
            ('en', 0.5, 'neither X nor Y'),
            ('en', 0.1, 'X or Y'),
            ('en', 0.01, 'X and Y'),
            ('pt', 1, 'des+|in+|im+|ir+|i+|anti+'),
            ('pt', 1, 'ou X ou Y|quer X quer Y|quer X , quer Y|ora X , ora Y'),
            ('pt', 1, 'entre X e Y|X em vez de Y|X versus Y'),
            ('pt', 0.5, 'nem X nem Y|nem X , nem Y'),
            ('pt', 0.1, 'X ou Y|X e não Y'),
            ('pt', 0.01, 'X e Y'),
            ('es', 1, 'des+|in+|im+|ir+|i+|anti+|o X o Y|entre X y Y|X en vez de Y'),
            ('es', 0.5, 'ni X ni Y'),
            ('es', 0.1, 'X o Y|X y no Y'),
            ('es', 0.01, 'X y Y'),
            ('fr', 1, 'dé+|dés+|in+|im+|il+|ir+|mal+|mé+|anti+'),
            ('fr', 1, 'soit X soit Y|entre X et Y|X plutôt que Y|X et non Y'),
            ('fr', 0.5, 'ni X ni Y'),
            ('fr', 0.1, 'X ou Y'),
            ('fr', 0.01, 'X et Y'),
            ('de', 1, 'un+|miss+|nicht+|anti+'),
            ('de', 1, 'entweder X oder Y|ob X oder Y|zwischen X und Y|X statt Y'),
            ('de', 0.5, 'weder X noch Y'),
            ('de', 0.1, 'X oder Y'),
            ('de', 0.01, 'X und Y'),
            ('ru', 1, 'не+|без+|бес+|анти+|либо X , либо Y|между X и Y|X , а не Y'),
            ('ru', 0.5, 'ни X ни Y|ни X , ни Y'),
            ('ru', 0.1, 'X или Y'),
            ('ru', 0.01, 'X и Y')
    ) as lists (language, weight, patterns) -- noqa: AL05
),

loaded as (
    select
        pattern,
        arg_max(weight, part_id) as weight
    from _distsim.pattern_entries
    group by pattern
)

select built_in.* from built_in
anti join loaded on built_in.pattern = loaded.pattern
union all by name
select * from loaded
