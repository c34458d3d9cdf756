-- One rule of a Solr or Elasticsearch synonym file per form of a word: form => form, neighbour, ...
-- A rule points one way, as similarity does not carry over between a word's neighbours, and
-- repeats the form, which it would otherwise replace. A neighbour brings its commonest forms.
with forms as (
    select
        word,
        spelling,
        row_number() over (partition by word order by uses desc, spelling asc) as place
    from spellings
    where spelling <> word and unfit is null
    union all
    select distinct
        unnest([word, neighbour]) as word,
        unnest([word, neighbour]) as spelling,
        0 as place
    from exported
),

escaped as (
    select * replace (regexp_replace(spelling, '([\\,=#])', '\\\1', 'g') as spelling) from forms
),

expansions as (
    select
        exported.word,
        string_agg(escaped.spelling, ', ' order by exported.rank, exported.neighbour, escaped.place)
            as terms
    from exported
    inner join escaped on exported.neighbour = escaped.word
    where escaped.place <= 8
    group by exported.word
)

select escaped.spelling || ' => ' || escaped.spelling || ', ' || expansions.terms as line
from expansions
inner join escaped on expansions.word = escaped.word
order by expansions.word, escaped.place
