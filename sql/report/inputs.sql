-- The sources behind a page: these, and the lexicons and judgements. The digest is of their text.
select
    sources.name,
    sources.format,
    sources.words,
    sources.entries,
    sources.parser,
    count(*) as files,
    left(
        if(count(*) = 1, min(files.digest), sha256(string_agg(files.digest order by files.digest))),
        12
    ) as digest
from _distsim.sources
inner join _distsim.parts on sources.name = parts.source
inner join _distsim.files on parts.part_id = files.part_id
where
    sources.name in (select unnest($names::varchar[]))
    or sources.format in ('lexicon', 'judgements')
group by sources.name, sources.format, sources.words, sources.entries, sources.parser
order by min(parts.part_id)
