-- Times as the page writes them, as people type them, and as spreadsheets rewrite them.

-- A time that starts with its year, in UTC unless it names a zone; or a spreadsheet's day number.
create or replace temp macro year_first_time(text) as
case
    when regexp_full_match(text, '[3-7]\d{4}([.,]\d+)?')
        then timestamp '1899-12-30' + to_seconds(round(86400 * replace(text, ',', '.')::double))
    when not regexp_matches(text, '^\d{4}[-/]') then null
    when regexp_matches(text, '(?i)[ap]m$')
        then try_strptime(replace(text, '/', '-'), ['%Y-%m-%d %I:%M %p', '%Y-%m-%d %I:%M:%S %p'])
    when regexp_matches(text, ':.*[-+A-Z]')
        then make_timestamp(epoch_us(try_cast(text as timestamptz)))
    else try_cast(text as timestamp)
end;

-- A time that starts with day and month, where `month_and_day` says which is which.
create or replace temp macro year_last_time(text, month_and_day) as
year_first_time(regexp_replace(
    text, '^(\d\d?)[-./](\d\d?)[-./](?:20)?(\d\d)\b,?', '20\3-' || month_and_day
));

-- How much later than it says a time may be, having lost its last places.
create or replace temp macro time_slack(text) as
case
    when regexp_matches(text, ':\d\d[.]\d') then interval 0 second
    when regexp_matches(text, '^[^:]*:\d\d:|^\d+[.,]\d+$') then interval 999 millisecond
    when contains(text, ':') then interval 59999 millisecond
    else interval 86399999 millisecond
end;
