-- NULL for the ways in which R, pandas and people mark a missing number or date.
create or replace temp macro unless_missing(text) as
case
    when lower(text) not in ('', 'na', 'n/a', '#n/a', 'nan', 'nat', 'null', 'none', '-', '?')
        then text
end;

-- A date in one of the known formats, or NULL. strptime takes only a constant for its format.
create or replace temp macro as_date(text, format) as
(case format
    when '%Y-%m-%d' then try_strptime(text, ['%Y-%m-%d', '%Y-%m-%d 00:00:00'])
    when '%Y/%m/%d' then try_strptime(text, '%Y/%m/%d')
    when '%d.%m.%Y' then try_strptime(text, '%d.%m.%Y')
    when '%d/%m/%Y' then try_strptime(text, '%d/%m/%Y')
    when '%m/%d/%Y' then try_strptime(text, '%m/%d/%Y')
end)::date;
