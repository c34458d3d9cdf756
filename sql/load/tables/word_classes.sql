-- Those of some cells, given with NUL between them, that name a word class.
select cell
from unnest(string_split($cells, chr(0))) as given (cell)
where word_class(cell) in (
    'NOUN', 'VERB', 'ADJ', 'ADV', 'PROPN', 'ADP', 'DET', 'PRON', 'PUNCT',
    'AUX', 'CCONJ', 'SCONJ', 'CONJ', 'PREP', 'INTJ', 'NUM'
)
