-- How the occurrences of each form, where it has no tag, are shared among its readings in the
-- lexicon. One row per form and reading with at least 5%. A form that the lexicon lacks has one.
with form_counts as (
    select
        form,
        coalesce(arg_max(lemma, (frequency, lemma)) filter (where not has_lemma), form) as lemma,
        sum(frequency) as frequency
    from token_counts
    group by form
),

entries as (
    select
        lexicon.*,
        form_counts.frequency as form_frequency,
        lexicon.source in (
            select inputs.source from inputs
            where inputs.format = 'lexicon'
        ) as is_listed
    from lexicon
    inner join form_counts on lexicon.form = form_counts.form
),

-- Within a word class, a loaded lexicon's lemmas replace the treebanks'.
kept as (
    select
        *,
        sum(case when not is_listed then frequency end) over (partition by form) as treebank_total
    from entries
    qualify is_listed = bool_or(is_listed) over (partition by form, pos)
),

seen as (
    select
        form,
        lemma,
        pos,
        is_listed,
        sum(frequency) as tagged,
        any_value(treebank_total) as treebank_total,
        any_value(form_frequency) / count(*) over (partition by form) as equal_part
    from kept
    group by form, lemma, pos, is_listed
),

paradigms as (
    select
        lexicon.lemma,
        lexicon.pos,
        count(distinct lexicon.form) as forms
    from lexicon
    semi join seen on lexicon.lemma = seen.lemma and lexicon.pos = seen.pos
    group by lexicon.lemma, lexicon.pos
),

-- Where the lexicon has not counted a form's readings, one is the likelier, the more frequent its
-- lemma's forms are on average.
rated as (
    select
        seen.*,
        case
            when
                bool_and(coalesce(seen.tagged, 0) > 0)
                    over (partition by seen.form, seen.is_listed)
                then seen.tagged
            else
                (sum(seen.equal_part) over (partition by seen.lemma, seen.pos) / paradigms.forms)
                ** 2
        end as rate
    from seen
    inner join paradigms on seen.lemma = paradigms.lemma and seen.pos = paradigms.pos
),

-- A class that the lexicon lacks keeps its share in the treebanks, where the lexicon counts as
-- one more token. The lexicon's readings divide the rest.
portions as (
    select
        form,
        lemma,
        pos,
        coalesce(
            sum(case when not is_listed then tagged end) over same_form
            / (treebank_total + (bool_or(is_listed) over same_form)::integer), 0
        ) as unlisted_part,
        case when is_listed then 1 - unlisted_part else unlisted_part end
        * rate / sum(rate) over (partition by form, is_listed) as portion
    from rated
    window same_form as (partition by form)
),

shares as (
    select
        form,
        lemma,
        pos,
        -- Sums of such fractions are exact, and so do not depend on their order.
        round(round(1024 * portion, 6)) / 1024 as share
    from portions
    qualify share >= 51 / 1024 or portion = max(portion) over (partition by form)
)

select
    form_counts.form,
    coalesce(shares.lemma, form_counts.lemma) as lemma,
    shares.pos,
    coalesce(shares.share, 1) as share
from form_counts
left join shares on form_counts.form = shares.form
