-- Each item under its headword. A note in parentheses, on the item or in the label, may mark it as
-- something other than a synonym; other notes, such as (ugs.), are dropped.
with senses as (
    select
        part_id,
        trim(regexp_replace(headword, ' ?\(([^()]|\([^()]*\))*\)', '', 'g')) as word,
        regexp_extract(label, '\([^()]*\)') as label_note,
        list_filter(
            list_transform(regexp_extract_all(label_note, '\pL+'), lambda tag: word_class(tag)),
            lambda pos: pos in ('NOUN', 'VERB', 'ADJ', 'ADV')
        ) as classes,
        items
    from parsed
    where problem is null and len(items) > 0
),

items as (
    select
        * exclude (items),
        unnest(items) as item
    from senses
),

noted as (
    select
        *,
        lower(label_note || regexp_extract(item, '\(.*\)')) as notes
    from items
)

select
    part_id,
    word,
    unnest(if(len(classes) = 0, [null], classes)) as pos,
    trim(regexp_replace(item, ' ?\(([^()]|\([^()]*\))*\)', '', 'g')) as related,
    case
        when regexp_matches(notes, '\((ant.{1,3}n[iy]m|антоним|gegenteil|gegenwort)') then 'antonym'
        when regexp_matches(notes, '\((generic term|oberbegriff)') then 'broader'
        when regexp_matches(notes, '\(unterbegriff') then 'narrower'
        when regexp_matches(notes, '\((similar term|сходный термин)') then 'similar'
        when regexp_matches(notes, '\((related term|связанный термин)') then 'related'
        else 'synonym'
    end as kind
from noted
