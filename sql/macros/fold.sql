-- The spelling under which a word is stored and looked up: NFC, and lower case unless the
-- database keeps case. Normalising is slow, and changes no text of plain Latin or Cyrillic letters.
create or replace temp macro fold(text) as
case
    when regexp_matches(text, '[^\x00-\x{2ff}\x{400}-\x{482}]')
        then nfc_normalize(if(getvariable('keep_case'), text, lower(text)))
    else if(getvariable('keep_case'), text, lower(text))
end
