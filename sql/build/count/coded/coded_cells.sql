-- The contexts, summed before they are spelled. The files beside this one stand in for those of
-- the same name in the folder above.
select
    word_code as code,
    attribute_code,
    sum(frequency::double) as frequency
from coded_contexts
where frequency <> 0
group by word_code, attribute_code
