-- The rows of a step for each portion of the corpus, which `portion` numbers from 0. A build
-- counts the corpus as one portion, and a comparison counts each of its bundles apart.
select * from portions
