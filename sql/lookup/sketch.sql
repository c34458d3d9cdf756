-- A word's strongest attributes in each relation, by weight or by logDice. Grammatical relations
-- come first, and then those that it occurs in most.
with own as (
    select
        cells.attribute_id,
        cells.relation,
        cells.frequency,
        cells.weight,
        log_dices.weight as log_dice,
        round(if($by = 'weight' or cells.weight is null, cells.weight, log_dice), 9) as strength
    from cells
    inner join log_dices on cells.attribute_id = log_dices.attribute_id
),

relations as (
    select
        relation,
        sum(frequency) as relation_total,
        -- A few stray cases of a main relation are more likely the parser's slips.
        greatest(
            standing_of(relation),
            if(
                relation_total
                < max(sum(frequency)) over (partition by is_grammatical(relation)) / 10,
                2,
                1
            )
        ) as standing,
        -- Spares sorting all of a frequent word's attributes to rank the first few.
        coalesce(max(strength, least($top, 1000))[$top], '-inf'::double) as lowest_strength
    from own
    where
        $relation is null
        or lower($relation) in (lower(relation), ltrim(lower(relation), '↑↓'))
    group by relation
),

ranked as (
    select
        own.*,
        relations.relation_total,
        relations.standing,
        row_number() over (
            partition by own.relation
            order by own.strength desc, own.frequency desc, own.attribute_id asc
        ) as rank
    from own
    inner join relations on own.relation is not distinct from relations.relation
    where own.strength >= relations.lowest_strength
)

select
    ranked.relation,
    ranked.rank,
    cells.attribute,
    ranked.weight,
    ranked.frequency,
    ranked.log_dice,
    collocate_of(cells.attribute, ranked.relation) as collocate,
    heading_of(ranked.relation, cells.word) as heading,
    is_grammatical(ranked.relation) as is_grammatical
from ranked
inner join cells on ranked.attribute_id = cells.attribute_id
where ranked.rank <= $top
order by ranked.standing asc, ranked.relation_total desc, ranked.relation asc, ranked.rank asc
