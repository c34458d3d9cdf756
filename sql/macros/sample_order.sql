-- A place in a seeded random order, which is the same in every release of DuckDB.
create or replace temp macro sample_order(seed, text) as md5(concat(seed, ':', text))
