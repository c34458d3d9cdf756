-- What the phrases say of each close pair, all together. One row per ordered pair.
select
    signs.word_id,
    signs.neighbour_id,
    any_value(close_pairs.is_mutual) as is_mutual,
    bool_or(signs.is_decisive and signs.strength >= 1) as is_certain,
    round(sum(signs.strength), 6) as strength,
    string_agg(
        case
            when signs.is_decisive then signs.pattern
            else signs.pattern || ' (' || signs.frequency || ')'
        end,
        '; ' order by signs.is_decisive desc, round(signs.strength, 6) desc, signs.pattern asc
    ) as evidence
from signs
inner join close_pairs
    on signs.word_id = close_pairs.word_id and signs.neighbour_id = close_pairs.neighbour_id
group by signs.word_id, signs.neighbour_id
