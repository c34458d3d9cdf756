-- Makes each occurrence in plain text one token, whose form is its words as they were written.
create or replace temp table joined as
select
    spans.sentence,
    spans.first,
    spans.term,
    array_to_string(
        list_select(list(new_types.form), list_grade_up(list(spans.position))), ' '
    ) as form
from spans
inner join term_words
    on spans.sentence = term_words.sentence and spans.position = term_words.position
inner join new_types on term_words.type_number = new_types.type_number
group by spans.sentence, spans.first, spans.term;

create or replace temp table term_types as
select
    (select count(*) from new_types) - 1 + row_number() over (order by form, term) as type_number,
    form,
    term as word,
    term as lemma,
    false as has_lemma
from joined
group by form, term;

insert into new_types by name select * from term_types;

create or replace temp table changes as
select
    term_words.piece,
    spans.position - coalesce(cuts.tokens_before, 0) as place,
    term_types.type_number::integer as type_number
from spans
inner join term_words
    on spans.sentence = term_words.sentence and spans.position = term_words.position
left join cuts on term_words.piece = cuts.piece
left join joined on spans.sentence = joined.sentence and spans.position = joined.first
left join term_types on joined.form = term_types.form and joined.term = term_types.word;

create or replace temp table changed_pieces as
with places as (
    select
        rowid as piece,
        part_id,
        sentence,
        generate_subscripts(type_numbers, 1)::integer as place,
        unnest(type_numbers) as type_number
    from new_sentences
    where rowid in (select changes.piece from changes)
)

select
    places.piece,
    places.part_id,
    places.sentence,
    list_select(
        list(coalesce(changes.type_number, places.type_number)),
        list_grade_up(list(places.place))
    ) as type_numbers
from places
left join changes on places.piece = changes.piece and places.place = changes.place
where changes.place is null or changes.type_number is not null
group by places.piece, places.part_id, places.sentence;

create or replace temp table new_sentences as
select * exclude (piece)
from (
    select
        rowid as piece,
        *
    from new_sentences
    where rowid not in (select changes.piece from changes)
    union all by name
    select * from changed_pieces
) as pieces
order by piece;

-- A word that occurred only inside terms is no word of the corpus.
delete from new_types
where type_number not in (select distinct unnest(new_sentences.type_numbers) from new_sentences);
