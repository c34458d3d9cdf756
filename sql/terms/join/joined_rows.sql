-- The joined sentences, as they are stored.
select
    (pieces.sentence >> 40)::integer as part_id,
    pieces.sentence % (1::bigint << 40) as sentence,
    pieces.type_numbers as type_ids,
    pieces.heads,
    pieces.relations,
    coalesce(cuts.tokens_before, 0) as tokens_before,
    pieces.document,
    cuts.next_types as next_type_ids
from pieces
left join cuts on pieces.sentence = cuts.sentence and pieces.piece = cuts.piece
