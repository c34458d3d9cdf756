-- The tokens of plain text. Soft hyphens and the marks of writing direction go, English clitics
-- are set apart (did n't), and then at each place the first kind of token that fits is taken.
create or replace temp macro tokens_of(text) as
regexp_extract_all(
    regexp_replace(
        regexp_replace(
            regexp_replace(text, '[\x{ad}\x{200e}\x{200f}\x{2060}]', '', 'g'),
            '(?i)([\pL\pM\pN.])(n[''’]t|[''’](?:s|re|ve|ll|d|m))([^\pL\pM\pN]|$)', '\1 \2\3', 'g'
        ),
        -- \b knows only ASCII, and would find a clitic in 'sécurité'.
        '(?i)([''’])((?:s|re|ve|ll|d|m)[^\x00-\x7f\P{L}])', '\1 \2', 'g'
    ),
    concat_ws(
        '|',
        -- Addresses.
        '(?:https?://|www\.)[!#-&*-:=?-Z_a-z~]*[/0-9A-Za-z]',
        '\w[\w.+-]*@\w[\w-]*(?:\.\w[\w-]*)+',
        -- Abbreviations: U.S., n.º, Dr.
        '\pL\.(?:\pL\.)+|[A-Z](?:\.[A-Z])+\b|[\pL\pN]+\.[ºª]s?',
        '(?:Mrs?|Ms|Messrs|Dra?|Prof|Sra?s?|Jr|St|Inc|Ltd|Corp|Ph\.D|etc|vs|cf|bzw|usw)\.',
        -- Numbers: 1,750.50 and 9:30pm.
        '\pN+(?:[.,:]\pN+)+\pL*',
        -- Clitics, and the elided words of French, Italian, Catalan and Portuguese.
        '(?i:n[''’]t|[''’](?:s|re|ve|ll|d|m))\b',
        '(?i:[cdjlmnst]|(?:jus|lors|puis|quoi)?qu|un|(?:a|da|de|ne|su|que)ll|quest)[''’]',
        -- A word may hold apostrophes and joiners: O'Brien.
        '[\pL\pM\pN]+(?:[''’\x{200c}\x{200d}][\pL\pM\pN]+|[\x{200c}\x{200d}])*',
        '[\pP\pS]'
    )
)
