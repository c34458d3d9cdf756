-- The label scheme that covers most of each file's dependencies. One row per file.
-- It does not fit if it leaves over a third of them, and more than one, unknown.
with known as (
    select
        'universal' as scheme,
        label
    from relation_labels
    union
    -- Stanford's and spaCy's English labels that never name a triple.
    select
        'universal' as scheme,
        unnest(['agent', 'auxpass', 'mwe', 'name', 'pobj', 'possessive', 'prep', 'prt']) as label
    union
    select
        'tiger' as scheme,
        label
    from tiger_labels
),

judged as (
    select
        label_counts.*,
        schemes.scheme,
        known.label is null as is_unknown
    from label_counts
    cross join (values ('universal'), ('tiger')) as schemes (scheme)
    left join known
        on
            schemes.scheme = known.scheme
            and split_part(lower(label_counts.relation), ':', 1) = known.label
    -- Any scheme may have these.
    where lower(label_counts.relation) not in ('root', 'punct', 'dep')
)

select
    file_id,
    scheme,
    coalesce(sum(frequency) filter (where is_unknown), 0) as unknown,
    unknown <= greatest(1, sum(frequency) / 3) as fits,
    list(relation order by frequency desc, relation asc) filter (where is_unknown) as labels,
    min(line) filter (where is_unknown) as line
from judged
group by file_id, scheme
qualify row_number() over (partition by file_id order by unknown asc, scheme desc) = 1
order by file_id
