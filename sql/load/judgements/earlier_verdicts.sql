-- The verdicts that count before a load.
select * from _distsim.judgements
