-- One rule of a Solr or Elasticsearch synonym file per word: word => word, neighbour, ...
-- A rule points one way, as similarity does not carry over between a word's neighbours, and
-- repeats the word, which it would otherwise replace.
with escaped as (
    select
        word,
        list_transform(
            list_prepend(word, list(neighbour order by rank, neighbour)),
            lambda term: regexp_replace(term, '([\\,=#])', '\\\1', 'g')
        ) as terms
    from exported
    group by word
)

select terms[1] || ' => ' || array_to_string(terms, ', ') as line
from escaped
order by word
