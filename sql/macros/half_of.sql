-- The half that a word belongs to: a fixed split, the same for every corpus and gold standard.
create or replace temp macro half_of(word) as if(md5(word) < '8', 'tune', 'test')
