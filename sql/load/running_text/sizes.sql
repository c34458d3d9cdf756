-- Tokens, sentences and documents per part.
select
    part_id,
    sum(words) as words,
    count(*) as entries,
    count(distinct document) as documents,
    range(1, least(3, max(sentence_documents.words)) + 1) as ngram_orders
from sentence_documents
group by part_id
