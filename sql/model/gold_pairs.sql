-- What each gold standard says of a pair. One row per gold standard, headword and related word.
-- A pair that is marked as opposites is never a synonym; one that is a synonym in any sense is not
-- counted as broader.
select
    source as gold,
    word,
    related,
    case
        when bool_or(kind = 'antonym') then 'antonym'
        when bool_or(kind = 'synonym') then 'synonym'
        else 'broader'
    end as kind
from gold
where gold.kind in ('synonym', 'antonym', 'broader')
group by source, word, related
