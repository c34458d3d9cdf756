-- The function words among `type_counts` (form, pos, frequency): those that are mostly tagged as
-- such, and those on the list that covers most tokens. Where a sizeable text has no tags, and no
-- list covers a seventh of it, its commonest words stand in for a list.
with forms as (
    select
        form,
        sum(frequency) as frequency,
        sum(frequency * (
            pos in ('ADP', 'AUX', 'CCONJ', 'CONJ', 'DET', 'NUM', 'PART', 'PRON', 'SCONJ')
        )::integer) / sum(frequency) filter (where pos is not null) as closed_share
    from type_counts
    where regexp_matches(form, '\pL')
    group by form
),

best as (
    select
        function_words.language,
        sum(forms.frequency) as covered
    from forms
    inner join _distsim.function_words on lower(forms.form) = function_words.word
    group by function_words.language
    having count(*) >= 5
    qualify covered = max(covered) over ()
),

totals as (
    select
        sum(frequency) as tokens,
        $is_text and count(closed_share) = 0 and tokens >= 50000 and count(*) >= 5000
        and coalesce((select max(best.covered) from best), 0) < tokens / 7 as lacks_list
    from forms
),

listed as (
    select
        word,
        bool_or(is_link) as is_link
    from _distsim.function_words
    where
        language in (select best.language from best)
        -- Search engines assume English, so it stands in where the language cannot be told.
        or (language = 'en' and not exists (select 1 from best))
    group by word
)

select
    forms.form,
    if(totals.lacks_list, forms.frequency > totals.tokens / 100, listed.is_link) as is_link
from forms
cross join totals
left join listed on lower(forms.form) = listed.word
where
    forms.closed_share > 0.5
    or if(totals.lacks_list, forms.frequency > totals.tokens / 500, listed.word is not null)
union
-- Some may occur only inside joined terms.
select
    listed.word as form,
    listed.is_link
from listed
anti join forms on listed.word = forms.form
