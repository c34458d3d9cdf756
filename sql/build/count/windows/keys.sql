-- The keys behind each key_id. In place of `own_codes` stand those that are codes, as in
-- `other as key_2`.
with slots as (
    select distinct columns('^(slot|key_.*)$') from rules
)

select
    found_keys.key_id,
    slots.* exclude (slot) replace (own_codes) -- noqa: PRS
from found_keys
inner join slots on found_keys.slot = slots.slot
