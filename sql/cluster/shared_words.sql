-- The ids under which the workers are to give the n-grams' words.
select * from _distsim.words
