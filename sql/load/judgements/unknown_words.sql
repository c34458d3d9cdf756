-- The words of a load's verdicts that nothing in the corpus spells, if there is a corpus.
with corpus_words as (
    select word from _distsim.words
    union all
    select lemma from _distsim.token_types
    union all
    select head from _distsim.triple_counts
    union all
    select dependent from _distsim.triple_counts
    union all
    select word from _distsim.attribute_counts
    union all
    select word from _distsim.vector_entries
),

spellings as (
    select word from corpus_words
    union all
    select lemma from _distsim.lexicon_entries
    semi join _distsim.words on lexicon_entries.form = words.word
),

judged as (
    select distinct unnest([word, neighbour]) as word from _distsim.judgement_entries
    where verdict is not null and list_contains($part_ids::integer[], part_id)
)

select judged.word from judged
anti join spellings on judged.word = spellings.word
where exists (select 1 from corpus_words)
order by judged.word
