-- The prepositions of older schemes, which hang the noun from them and them from the real head.
-- One row per word of a preposition, with the whole of it (out of) and the head of the whole.
with candidates as (
    select
        *,
        base in ('prep', 'agent', 'dative') as is_preposition,
        -- Parsers take these for adverbs or adjectives, unlike the 'early' of 'early in May'.
        base in ('advmod', 'amod') and lemma in (
            'ahead', 'along', 'apart', 'aside', 'away', 'because', 'close', 'contrary', 'due',
            'inside', 'instead', 'irrespective', 'next', 'out', 'outside', 'prior', 'regardless',
            'subsequent', 'such', 'together'
        ) as is_opener
    from units
    where
        is_preposition or is_opener
        or (base = 'pcomp' and pos in ('ADP', 'SCONJ', 'PART', 'IN', 'TO'))
),

-- Two of them belong together if they are next to each other and one heads the other.
paired as (
    select
        *,
        coalesce(
            not is_opener and lag(position) over reading_order = position - 1
            and (head = position - 1 or lag(head) over reading_order = position), false
        ) as continues
    from candidates
    window reading_order as (partition by sentence order by position)
),

numbered as (
    select
        *,
        max(if(continues, null, position)) over (partition by sentence order by position) as first
    from paired
),

wholes as (
    select
        sentence,
        string_agg(lemma, ' ' order by position) as lemma,
        list(position) as positions,
        list(head order by position) as heads
    from numbered
    group by sentence, first
    having count(*) > 1 or bool_or(is_preposition)
)

select
    sentence,
    unnest(positions) as position,
    lemma,
    list_filter(heads, lambda head: not list_contains(positions, head))[1] as head,
    len(positions) > 1 as is_part
from wholes
