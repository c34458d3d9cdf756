-- A page's reasons, by place and rank: the number of shared attributes, then each attribute's
-- number and its share in parts per 100,000.
with of_pairs as (
    select
        reasons.place,
        reasons.rank,
        list_prepend(any_value(reasons.shared_attributes), flatten(list(
            [reason_attributes.number, coalesce(try_cast(1e5 * reasons.share as integer), 0)]
            order by reasons.strength
        ))) as numbers
    from reasons
    inner join reason_attributes on reasons.attribute_id = reason_attributes.attribute_id
    group by reasons.place, reasons.rank
)

select list(coalesce(of_pairs.numbers, [0]) order by page_pairs.rank) as reasons
from page_pairs
left join of_pairs on page_pairs.place = of_pairs.place and page_pairs.rank = of_pairs.rank
where page_pairs.place < $words
group by page_pairs.place
order by page_pairs.place
