-- The word that each spelling stands for: itself if it was counted, or else its commonest lemma.
-- One row per spelling. A form that is a lemma too means another word only in a look-up.
select
    word as form,
    word,
    false as is_lemma_too
from word_frequencies
union all
select
    inflections.form,
    arg_min(lemmas.word, (-lemmas.word_total, lemmas.word)) as word,
    inflections.is_lemma_too
from _distsim.inflections
inner join word_frequencies as lemmas on inflections.lemma = lemmas.word
anti join word_frequencies on inflections.form = word_frequencies.word
group by inflections.form, inflections.is_lemma_too
