-- The name and metadata of each of these documents, in their order.
with asked as (
    select
        generate_subscripts($documents::integer[], 1) as place,
        unnest($documents::integer[]) as document
)

select documents.* exclude (source, document, words)
from asked
left join _distsim.typed_documents as documents on asked.document = documents.document
order by asked.place
