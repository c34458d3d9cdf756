-- Each word's first 50 neighbours, grouped by sense. One row per word and neighbour.
-- Filter on word = 'literal', or all words are computed.
-- Two neighbours are linked by the scores that they have in each other's lists. As in Chinese
-- Whispers, each in turn joins the group that it is linked to most; but only links above chance
-- count (modularity, with resolution 0.7), which keeps one group from swallowing the rest.
with members as (
    select
        vocabulary.word,
        vocabulary.word_id,
        list_select(list(neighbour_ids.neighbour_id), list_grade_up(list(neighbour_ids.rank)))
            as ids,
        list_select(list(neighbour_ids.score), list_grade_up(list(neighbour_ids.rank))) as scores
    from vocabulary
    inner join neighbour_ids on vocabulary.word_id = neighbour_ids.word_id
    where neighbour_ids.rank <= 50
    group by vocabulary.word, vocabulary.word_id
),

nodes as (
    select
        *,
        unnest(ids) as node_id,
        generate_subscripts(ids, 1) as place
    from members
),

-- One row of the matrix of links for each neighbour. Its first link stays, lest it lose its row.
matrix_rows as (
    select
        nodes.word,
        nodes.place,
        any_value(nodes.word_id) as word_id,
        any_value(nodes.ids) as ids,
        any_value(nodes.scores) as scores,
        list(neighbour_ids.neighbour_id) as own_ids,
        list(round(neighbour_ids.score, 9)) as own_scores
    from nodes
    left join neighbour_ids on nodes.node_id = neighbour_ids.word_id and neighbour_ids.rank <= 100
    where
        coalesce(neighbour_ids.rank, 1) = 1
        or list_contains(nodes.ids, neighbour_ids.neighbour_id)
    group by nodes.word, nodes.place
),

directed as (
    select
        word,
        any_value(word_id) as word_id,
        any_value(ids) as ids,
        any_value(scores) as scores,
        list_select(
            list(list_transform(
                ids, lambda id: coalesce(own_scores[list_position(own_ids, id)], 0)
            )),
            list_grade_up(list(place))
        ) as links
    from matrix_rows
    group by word
),

undirected as (
    select
        * replace (
            list_transform( -- noqa: PRS
                links, lambda own, i: list_transform(own, lambda link, j: link + links[j][i])
            ) as links
        )
    from directed
),

degrees as (
    select
        *,
        list_transform(links, lambda own: list_sum(own)) as degrees
    from undirected
),

above_chance as (
    select
        * exclude (links, degrees),
        list_transform(links, lambda own, i: list_transform(own, lambda link, j: case -- noqa: PRS
            when i = j then 0
            else link - coalesce(0.7 * degrees[i] * degrees[j] / nullif(list_sum(degrees), 0), 0)
        end)) as gains
    from degrees
),

-- Four rounds, in the order of rank. A turn is a list, as list_reduce wants the state's type.
-- On a tie a neighbour stays where it is, or else joins the group of the lowest number.
grouped as (
    select
        * exclude (gains),
        list_reduce( -- noqa: PRS
            list_transform(range(4 * len(ids)), lambda step: [step % len(ids) + 1]),
            lambda labels, turn: labels[:turn[1] - 1] || [-list_max(list_transform(
                list_distinct(labels), lambda label: [
                    round(list_dot_product(
                        gains[turn[1]], list_transform(labels, lambda own: (own = label)::double)
                    ), 9),
                    (label = labels[turn[1]])::double,
                    -label
                ]
            ))[3]::bigint] || labels[turn[1] + 1:],
            range(1, len(ids) + 1)
        ) as labels
    from above_chance
),

labelled as (
    select
        word,
        word_id,
        generate_subscripts(ids, 1)::integer as rank,
        unnest(ids) as neighbour_id,
        unnest(scores) as score,
        unnest(labels) as label
    from grouped
),

sized as (
    select
        *,
        round(sum(score) over (partition by word, label), 9) as mass,
        min(rank) over (partition by word, label) as best_rank
    from labelled
)

select
    sized.word,
    dense_rank() over (
        partition by sized.word order by sized.mass desc, sized.best_rank asc
    )::integer as sense,
    sized.rank,
    word_frequencies.word as neighbour,
    sized.score,
    sized.word_id,
    sized.neighbour_id
from sized
inner join word_frequencies on sized.neighbour_id = word_frequencies.word_id
