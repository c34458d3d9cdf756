-- The rows of each sentence that holds a term, with every occurrence as one token. That takes its
-- root's place in the tree. A parsed sentence is always one row.
with tokens as (
    select
        sentence,
        first,
        root,
        type_id,
        unnest(stored_in) as tokens_before,
        first - 1 + generate_subscripts(stored_in, 1) as position
    from term_occurrences
),

changes as (
    select
        sentence,
        tokens_before,
        list(position - tokens_before) filter (where position > first) as removed,
        list(position - tokens_before) filter (where position = first) as firsts,
        list(type_id) filter (where position = first) as term_types,
        list(position + root - 1) filter (where position = first) as roots
    from tokens
    group by sentence, tokens_before
),

marked as (
    select
        read_rows.* exclude (sentence, next_type_ids),
        sentence_key(read_rows.part_id, read_rows.sentence) as sentence_key,
        changes.* exclude (sentence, tokens_before, removed),
        coalesce(changes.removed, []) as gone,
        list_filter(
            range(1, len(read_rows.type_ids) + 1), lambda place: not list_contains(gone, place)
        ) as kept,
        if(read_rows.heads is null, null, list_transform(
            kept, lambda place: coalesce(changes.roots[list_position(changes.firsts, place)], place)
        )) as linked
    from read_rows
    semi join term_occurrences
        on sentence_key(read_rows.part_id, read_rows.sentence) = term_occurrences.sentence
    left join changes
        on
            sentence_key(read_rows.part_id, read_rows.sentence) = changes.sentence
            and read_rows.tokens_before = changes.tokens_before
)

select
    sentence_key as sentence,
    tokens_before as piece,
    document,
    list_transform(
        kept, lambda place: coalesce(term_types[list_position(firsts, place)], type_ids[place])
    ) as type_numbers,
    list_transform(
        list_select(heads, linked),
        lambda head: (head - len(list_filter(gone, lambda place: place <= head)))::integer
    ) as heads,
    list_select(relations, linked) as relations
from marked
where len(kept) > 0
