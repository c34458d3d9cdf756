-- In place of spellings.sql, where nothing is filtered: no word has other forms.
select
    null::varchar as word,
    null::varchar as spelling,
    null::double as uses,
    null::varchar as unfit
where false
