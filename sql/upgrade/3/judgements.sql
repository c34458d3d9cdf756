-- Verdicts gain their times. Of those already loaded, only the time of the load is known.
alter table _distsim.judgement_entries alter column verdict drop not null;

alter table _distsim.judgement_entries add column judged_at timestamp;

alter table _distsim.judgement_entries add column saved_at timestamp;

alter table _distsim.judgement_entries add column file_id integer default 0;

alter table _distsim.judgement_entries add column line bigint default 0;

update _distsim.judgement_entries set saved_at = parts.loaded_at
from _distsim.parts
where judgement_entries.part_id = parts.part_id;
