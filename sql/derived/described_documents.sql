-- The documents that each name in the tables of metadata stands for. One row per name and document.
-- A name is a document's or its file's. Failing that it may leave out folders and extensions, or
-- have more folders. candidates counts the different documents or files that it then fits.
with given as (
    select distinct
        name,
        replace(name, '\', '/') as path
    from _distsim.metadata_entries
),

known as (
    select distinct
        document,
        unnest([name, file]) as whole
    from _distsim.document_entries
    where exists (select 1 from given)
),

steps as (
    select
        *,
        string_split(whole, '/') as folders,
        unnest(range(1, len(folders) + 1)) as step
    from known
),

endings as (
    select
        document,
        whole,
        array_to_string(folders[step:], '/') as ending,
        unnest([ending, regexp_replace(ending, '\.\w+(\.(gz|zst|bz2|xz))?$', '')]) as spelling
    from steps
),

longer as (
    select
        name,
        string_split(path, '/') as folders,
        unnest(range(2, len(folders) + 1)) as step
    from given
),

matches as (
    select
        given.name,
        endings.document,
        endings.whole
    from given
    inner join endings on given.path = endings.spelling
    union
    select
        longer.name,
        known.document,
        known.whole
    from longer
    inner join known on array_to_string(longer.folders[longer.step:], '/') = known.whole
),

closest as (
    select * from matches
    qualify name = whole or not bool_or(name = whole) over (partition by name)
)

select
    *,
    count(distinct whole) over (partition by name) as candidates
from closest
