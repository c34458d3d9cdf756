-- The spelling under which a word is stored and looked up: NFC, with a straight apostrophe and no
-- soft hyphen, and in lower case unless the database keeps case. lower() knows neither Greek's
-- final sigma nor the Turkish dotless I. Most words need none of this, which is slow.
create or replace temp macro fold(text) as
case
    when text = chr(173) then text
    when regexp_matches(text, '[^\x00-\xac\xae-\x{2ff}\x{400}-\x{482}]|I')
        then nfc_normalize(translate(case
            when getvariable('keep_case') then text
            else lower(regexp_replace(
                if(getvariable('language') in ('tr', 'az'), replace(text, 'I', 'ı'), text),
                '(\p{Greek})Σ($|\P{Greek})', '\1ς\2', 'g'
            ))
        end, '’' || chr(173), chr(39)))
    else if(getvariable('keep_case'), text, lower(text))
end
