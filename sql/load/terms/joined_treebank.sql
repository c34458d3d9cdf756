-- The words of a treebank with each occurrence as one word. That takes the place in the tree of
-- the occurrence's first word whose head lies outside it.
with placed as (
    select
        parsed.*,
        spans.first,
        spans.term,
        sum((spans.first is null or spans.first = parsed.position)::integer) over (
            partition by parsed.sentence order by parsed.position
        )::integer as new_position
    from parsed
    left join spans on parsed.sentence = spans.sentence and parsed.position = spans.position
),

linked as (
    select placed.* replace (if(placed.head = 0, 0, heads.new_position) as head)
    from placed
    left join placed as heads on placed.sentence = heads.sentence and placed.head = heads.position
),

forms as (
    select
        sentence,
        first,
        string_agg(form, ' ' order by position) as form,
        -- Without a parse, a noun if there is one.
        arg_min(position, (
            head is not distinct from new_position,
            head is null and word_class(tag) is distinct from 'NOUN',
            position
        )) as root
    from linked
    where first is not null
    group by sentence, first
)

select
    linked.* exclude (first, term, new_position) replace (
        linked.new_position as position,
        coalesce(forms.form, linked.form) as form,
        coalesce(linked.term, linked.lemma) as lemma
    )
from linked
left join forms on linked.sentence = forms.sentence and linked.first = forms.first
where linked.first is null or linked.position = forms.root
