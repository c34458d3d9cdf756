-- A cast to this type numbers the tokens of a list in place. A join would take the list apart,
-- and sorting it together again costs more than the rest of the load.
create or replace temp type form_codes -- noqa: PRS
as enum (select form from new_types order by type_number)
