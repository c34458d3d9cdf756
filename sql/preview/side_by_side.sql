-- The chosen words' first neighbours in the baseline and in the preview, each with its rank in the
-- other and with what the gold standards say of it. One row per word, version and rank.
with versions as (
    select
        'baseline' as version,
        *
    from baseline_lists
    union all
    select
        'preview' as version,
        *
    from preview_lists
),

kinds as (
    select
        word,
        related,
        max(kind) as kind
    from _distsim.gold
    where
        list_contains($gold::varchar[], source) and kind in ('synonym', 'antonym')
        and word in (select unnest($words::varchar[]))
    group by word, related
)

select
    own.word,
    own.version,
    own.rank,
    own.neighbour,
    own.score,
    other.rank as other_rank,
    kinds.kind
from versions as own
left join versions as other
    on own.word = other.word and own.neighbour = other.neighbour and own.version <> other.version
left join kinds on own.word = kinds.word and own.neighbour = kinds.related
where list_contains($words::varchar[], own.word) and own.rank <= 10
order by list_position($words::varchar[], own.word), own.version, own.rank
