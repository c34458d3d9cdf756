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

possible as materialized (
    select distinct * from spellings
    where contains(array_to_string($attributes::varchar[], ' '), clue)
),

-- A clue is a bit, by where it stands in the attribute.
clue_types as (
    select
        asked_cells.cell,
        possible.type_id,
        1::bigint << min(strpos(asked_cells.attribute, possible.clue)) % 60 as clue
    from possible
    inner join asked_cells on has_word(asked_cells.attribute, possible.clue)
    group by asked_cells.cell, possible.type_id
),

own as materialized (
    select
        *,
        position // 100 as block
    from word_tokens
    where document in (select matching.document from matching)
    order by if($is_sample, hash(spot), 0)
    limit $most_tokens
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
        positions.* exclude (type_id),
        clue_types.* exclude (type_id),
        unnest(generate_series((positions.position - 4) // 100, (positions.position + 4) // 100))
            as block
    from positions
    inner join clue_types on positions.type_id = clue_types.type_id
),

clues as (
    select
        clue_tokens.cell,
        own.spot,
        bit_count(bit_or(if(abs(clue_tokens.position - own.position) <= 4, clue_tokens.clue, 0)))
            as near_clues,
        bit_count(bit_or(clue_tokens.clue)) as clues
    from clue_tokens
    inner join own
        on
            clue_tokens.part_id = own.part_id and clue_tokens.sentence = own.sentence
            and clue_tokens.block = own.block and clue_tokens.position <> own.position
    group by clue_tokens.cell, own.spot
    -- A search for one cell goes on to the tokens without a clue.
    union all
    select
        0 as cell,
        spot,
        0 as near_clues,
        0 as clues
    from own
    where not $is_sample
),

best as (
    select
        cell,
        spot,
        max(100 * near_clues::integer + clues) as fit
    from clues
    group by cell, spot
),

ranked as (
    select
        own.*,
        best.cell,
        row_number() over (partition by best.cell order by best.fit desc, own.rank_key asc) as turn
    from best
    inner join own on best.spot = own.spot
    qualify turn <= $most_tries
)

select
    ranked.cell as word_number,
    asked_cells.attribute,
    ranked.part_id,
    ranked.sentence,
    ranked.position,
    row_number() over (order by ranked.turn, ranked.cell) as candidate
from ranked
inner join asked_cells on ranked.cell = asked_cells.cell
