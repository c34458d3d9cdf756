-- What a gold standard lists that is not a synonym. One row per part and remark.
select
    part_id,
    case
        when word = '' or related = '' then 'items with an empty word or headword left out'
        when fold(word) = fold(related) then 'items that repeat their headword left out'
        else 'items kept as ' || kind || ', not as synonyms'
    end as remark,
    count(*) as times
from pairs
where kind <> 'synonym' or word = '' or related = '' or fold(word) = fold(related)
group by all
order by all
