-- Which of these KEY=VALUE some document has.
select given.selector
from unnest($selectors::varchar[]) as given (selector)
semi join _distsim.document_values
    on
        _distsim.column_name(split_part(given.selector, '=', 1)) = document_values.key
        and given.selector[strpos(given.selector, '=') + 1:] = document_values.value
