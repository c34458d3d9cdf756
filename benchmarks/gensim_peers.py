"""gensim's peers, for the Python that GENSIM_PYTHON names: METHOD TEXT OUT [EPOCHS]."""

import sys

from gensim.models import FastText, Word2Vec
from gensim.models.phrases import ENGLISH_CONNECTOR_WORDS, Phrases
from gensim.models.word2vec import LineSentence

method, text, out, *epochs = sys.argv[1:]
shared = {"corpus_file": text, "window": 2, "sample": 1e-4, "workers": 2}
if method == "word2vec":
    model = Word2Vec(**shared, vector_size=300, negative=15, epochs=int(*epochs))
    model.wv.save_word2vec_format(out)
elif method in ("defaults", "skip-gram"):
    Word2Vec(corpus_file=text, sg=int(method == "skip-gram"), workers=2).wv.save_word2vec_format(
        out
    )
elif method == "fastText":
    FastText(**shared, sg=1, epochs=int(*epochs) // 2).wv.save_word2vec_format(out)
else:
    found = Phrases(
        LineSentence(text), min_count=10, threshold=0, scoring="npmi", delimiter=" ",
        connector_words=ENGLISH_CONNECTOR_WORDS,
    ).export_phrases()  # fmt: skip
    with open(out, "w", encoding="utf-8") as file:  # noqa: PTH123
        file.writelines(f"{phrase}\n" for phrase in sorted(found, key=found.get, reverse=True))
