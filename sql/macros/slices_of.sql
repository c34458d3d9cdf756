-- What the sentences hold for each row of a table with the columns part_id, sentence, first and
-- last. One row per such stretch and stored row that it overlaps; start is the slice's position.
-- Both are numbered in blocks of positions, or each stretch would meet every row of a long line.
create or replace temp macro slices_of(stretches_name) as table
    with stored as (
        select
            *,
            tokens_before + 1 as first,
            tokens_before + len(type_ids) as last,
            unnest(generate_series(first // 256, last // 256)) as block
        from _distsim.sentences
    ),

    wanted as (
        select
            *,
            unnest(generate_series(first // 256, last // 256)) as block
        from query_table(stretches_name)
    ),

    met as (
        select
            wanted.* exclude (block),
            greatest(stored.first, wanted.first) as start,
            generate_series(
                start - stored.tokens_before, least(stored.last, wanted.last) - stored.tokens_before
            ) as places,
            stored.document,
            stored.type_ids,
            stored.heads,
            stored.relations
        from stored
        inner join wanted
            on
                stored.part_id = wanted.part_id
                and stored.sentence = wanted.sentence
                and stored.block = wanted.block
        where start <= least(stored.last, wanted.last) and start // 256 = stored.block
    )

    -- A slice would first copy the whole list.
    select
        * exclude (places) replace (
            list_select(type_ids, places) as type_ids,
            list_select(heads, places) as heads,
            list_select(relations, places) as relations
        )
    from met
