-- What each token type can be in a term: n a noun or an untagged content word, a an adjective,
-- l a link (a preposition or a hyphen), d an article, w none of these, and . no word at all.
-- The types of one lemma and role have one code. Type -1 stands past either end of a sentence.
with cast_in as (
    select
        type_counts.*,
        case
            when type_counts.form = '-' then 'l'
            when
                not regexp_full_match(type_counts.form, '\pL[\pL\pM''.\x{200c}\x{200d}-]*')
                then '.'
            when type_counts.pos = 'ADP' then 'l'
            when type_counts.pos = 'DET' then 'd'
            when closed_words.is_link then 'l'
            when closed_words.form is not null then 'w'
            when coalesce(type_counts.pos, 'NOUN') in ('NOUN', 'PROPN') then 'n'
            when type_counts.pos = 'ADJ' then 'a'
            else 'w'
        end as role
    from type_counts
    left join closed_words on type_counts.form = closed_words.form
)

select
    type_id,
    form,
    lemma,
    role,
    dense_rank() over (order by lemma, role)::integer as code,
    sum(frequency) over (partition by lemma, role) as code_frequency
from cast_in
union all by name
select
    -1 as type_id,
    '.' as role,
    0 as code
