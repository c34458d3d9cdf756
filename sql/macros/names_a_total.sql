-- Whether text is nothing but the label that a spreadsheet, or its user, gives a row of sums.
create or replace temp macro names_a_total(text) as
regexp_full_match(
    lower(text),
    '[\s*-]*((grand |sub)?tota(l|ls|le|al|ux)( geral| general| général| result)?|sum(me|ma|a)?'
    || '|som(a|me|ma)|(ins)?gesamt(ergebnis|summe)?|razem|(общий )?итого?|всего|合计|总计|合計'
    || '|[\s:*-])+'
) and regexp_matches(text, '\pL')
