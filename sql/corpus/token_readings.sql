-- The lemma and word class that each kind of token counts for. One row per row of token_counts.
-- The codes are those of coded_words. Punctuation has no lemma.
with listed as (
    select
        token_counts.type_id,
        arg_min(lexicon.lemma, (lexicon.lemma <> token_counts.lemma, lexicon.lemma)) as lemma
    from lexicon
    semi join inputs on lexicon.source = inputs.source and inputs.format = 'lexicon'
    inner join token_counts on lexicon.form = token_counts.form and lexicon.pos = token_counts.pos
    where not token_counts.has_lemma
    group by token_counts.type_id
),

-- Tags are believed. Only a token without any is shared among the readings of its form.
readings as (
    select
        token_counts.type_id,
        coalesce(listed.lemma, token_counts.lemma) as lemma,
        token_counts.pos,
        1::double as share
    from token_counts
    left join listed on token_counts.type_id = listed.type_id
    where token_counts.has_lemma or token_counts.pos is not null
    union all
    select
        token_counts.type_id,
        form_readings.lemma,
        form_readings.pos,
        form_readings.share
    from token_counts
    inner join form_readings on token_counts.form = form_readings.form
    where not token_counts.has_lemma and token_counts.pos is null
),

marked as (
    select
        *,
        pos in (select chosen_classes.pos from chosen_classes)
        or not exists (select 1 from chosen_classes) as is_chosen
    from readings
),

by_lemma as (
    select
        *,
        sum(share) over (partition by type_id, lemma, is_chosen) as lemma_share
    from marked
),

-- Two words that shared a form would also share its contexts, and be each other's best neighbour.
-- So of the readings in the model's word classes, only the likeliest gets its share.
likeliest as (
    select
        type_id,
        arg_min(lemma, (-share, lemma)) as context_lemma,
        arg_min({ 'lemma': lemma, 'pos': pos, 'share': lemma_share }, (-share, lemma, pos))
        filter (where is_chosen) as own
    from by_lemma
    group by type_id
),

spelled as (
    select
        token_counts.type_id,
        token_counts.form,
        regexp_matches(token_counts.form, '[\p{L}\p{N}]') as is_word,
        case when is_word then likeliest.own.lemma end as lemma,
        case when is_word then likeliest.context_lemma end as context_lemma,
        likeliest.own.pos,
        likeliest.own.share
    from token_counts
    inner join likeliest on token_counts.type_id = likeliest.type_id
),

spellings as (
    select distinct unnest([form, lemma, context_lemma]) as word from spelled
),

codes as (
    select
        word,
        (row_number() over (order by word))::integer as code
    from spellings
)

select
    spelled.* exclude (is_word),
    forms.code as form_code,
    lemmas.code as lemma_code,
    context_lemmas.code as context_code
from spelled
inner join codes as forms on spelled.form = forms.word
left join codes as lemmas on spelled.lemma = lemmas.word
left join codes as context_lemmas on spelled.context_lemma = context_lemmas.word
