-- The word class of a tagger's tag: those of Penn and TreeTagger, Brown, CLAWS, STTS, EAGLES and
-- MULTEXT for the open classes and punctuation. Any other is as word_class has it.
create or replace temp macro tag_class(tag) as
case
    when regexp_full_match(tag, '(?i)(nn?ps?|np\d+\w*|np[$+-].*|ne|nam|npr|nprop)|Np[a-z-]+')
        then 'PROPN'
    when regexp_full_match(tag, '(?i)nn[^p].*|NC\w+|Nc[a-z-]+') then 'NOUN'
    when regexp_full_match(tag, '(?i)(v[vbhdams]|ver:|vlfin|vlinf).*') then 'VERB'
    when regexp_full_match(tag, '(?i)(jj|aj[0cs]|adj[ad]$|aq0).*|Af[a-z-]+') then 'ADJ'
    when regexp_full_match(tag, '(?i)(rb|rr|av0).*|RG') then 'ADV'
    when regexp_full_match(tag, '(?i)sent|pun?|pon|\$[.,(]|[.,:;!?()]') then 'PUNCT'
    else coalesce(word_class(tag), '_')
end;

-- Text with the characters that XML's five entities stand for.
create or replace temp macro unescaped(text) as
replace(
    replace(
        replace(replace(replace(text, '&lt;', '<'), '&gt;', '>'), '&quot;', '"'), '&apos;', chr(39)
    ),
    '&amp;', '&'
);
