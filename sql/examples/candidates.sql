-- For each asked cell, the tokens that may be the word, numbered in the order in which to try them:
-- first those that have most words of the attribute within four places, then in their sentence.
-- A long line counts as a sentence every 100 tokens.
with spelled as materialized (
    select
        token_types.type_id,
        token_types.lemma,
        words.word
    from _distsim.token_types
    inner join _distsim.words on token_types.word_id = words.word_id
),

spellings as (
    select
        type_id,
        unnest([word, lemma]) as clue
    from spelled
    union all
    select
        spelled.type_id,
        lexicon.lemma as clue
    from lexicon
    inner join spelled on lexicon.form = spelled.word
),

-- The places where a word of an attribute may start or end, as has_word() sees them.
edges as (
    select
        *,
        unnest(range(length(attribute) + 2)) as place
    from asked_cells
),

gaps as materialized (
    select * from edges
    where regexp_matches((' ' || attribute || ' ')[place + 1], '[ :_#/=↑↓]')
),

-- A clue is a bit, by where it stands in the attribute.
pieces as (
    select
        one.cell,
        one.word_number,
        one.attribute[one.place + 1:other.place - 1] as piece,
        1::bigint << one.place % 60 as clue
    from gaps as one
    inner join gaps as other on one.cell = other.cell and one.place < other.place
),

clue_types as materialized (
    select
        pieces.cell,
        pieces.word_number,
        spellings.type_id,
        bit_or(pieces.clue) as clue
    from spellings
    inner join pieces on spellings.clue = pieces.piece
    group by all
),

-- Of a frequent word, one token in so many is looked at.
thinning as (
    select
        word_types.word_number,
        (sum(token_counts.frequency) // $most_tokens + 1)::ubigint as step
    from token_counts
    inner join word_types on token_counts.type_id = word_types.type_id
    group by word_types.word_number
),

own as materialized (
    select
        word_tokens.*,
        word_tokens.position // 100 as block
    from word_tokens
    inner join thinning on word_tokens.word_number = thinning.word_number
    where
        hash(word_tokens.spot) % thinning.step = 0
        and word_tokens.document in (select matching.document from matching)
),

own_lines as (
    select distinct
        part_id,
        sentence
    from own
),

positions as (
    select
        sentences.part_id,
        sentences.sentence,
        sentences.tokens_before + generate_subscripts(sentences.type_ids, 1) as position,
        unnest(sentences.type_ids) as type_id
    from _distsim.sentences
    semi join own_lines
        on sentences.part_id = own_lines.part_id and sentences.sentence = own_lines.sentence
    where $attributes[1] is not null
),

-- A window may reach into the next block.
clue_tokens as (
    select
        *,
        unnest(generate_series((position - 4) // 100, (position + 4) // 100)) as block
    from positions
    where type_id in (select clue_types.type_id from clue_types)
),

clues as (
    select
        clue_types.cell,
        own.word_number,
        own.spot,
        bit_count(bit_or(if(abs(clue_tokens.position - own.position) <= 4, clue_types.clue, 0)))
            as near_clues,
        bit_count(bit_or(clue_types.clue)) as clues
    from clue_tokens
    inner join own
        on
            clue_tokens.part_id = own.part_id and clue_tokens.sentence = own.sentence
            and clue_tokens.block = own.block and clue_tokens.position <> own.position
    inner join clue_types
        on own.word_number = clue_types.word_number and clue_tokens.type_id = clue_types.type_id
    group by clue_types.cell, own.word_number, own.spot
    -- A search for one cell goes on to the tokens without a clue.
    union all
    select
        0 as cell,
        word_number,
        spot,
        0 as near_clues,
        0 as clues
    from own
    where not $is_sample
),

best as (
    select
        cell,
        word_number,
        spot,
        max(100 * near_clues::integer + clues) as fit
    from clues
    group by cell, word_number, spot
),

ranked as (
    select
        own.*,
        best.cell,
        row_number() over (partition by best.cell order by best.fit desc, own.rank_key asc) as turn
    from best
    inner join own on best.word_number = own.word_number and best.spot = own.spot
    qualify turn <= $most_tries
)

select
    ranked.cell,
    asked_cells.word,
    asked_cells.attribute,
    ranked.part_id,
    ranked.sentence,
    ranked.position,
    row_number() over (order by ranked.turn, ranked.cell) as candidate
from ranked
inner join asked_cells on ranked.cell = asked_cells.cell
