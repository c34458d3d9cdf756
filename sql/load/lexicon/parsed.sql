-- Rows of form, lemma, word class and optionally frequency, or MorphoBr's form, lemma+V+...
-- Of UniMorph's features, such as V.PTCP;PST, one is the word class.
with readings as (
    select
        *,
        coalesce(fields[3], '') = '' and contains(fields[2], '+') as is_morphobr,
        case
            when is_morphobr then split_part(fields[2], '+', 2)
            when contains(fields[3], ';')
                then
                    coalesce(
                        nullif(
                            regexp_extract(fields[3], '(?:^|;)(N|V|ADJ|ADV|PROPN)(?:[.;]|$)', 1), ''
                        ),
                        split_part(fields[3], ';', 1)
                    )
            else fields[3]
        end as tag
    from records
)

select
    part_id,
    file_id,
    line,
    fold(fields[1]) as form,
    fold(if(is_morphobr, split_part(fields[2], '+', 1), fields[2])) as lemma,
    word_class(tag) as pos,
    whole_number(fields[4]) as frequency,
    case
        when problem is not null then problem
        when coalesce(form, '') = '' then 'the form is missing'
        when coalesce(lemma, '') = '' then 'the lemma is missing'
        when pos is null then 'the word class is missing'
        when frequency is null and fields[4] <> '' then count_problem(fields[4])
    end as problem,
    null::varchar as remark
from readings
