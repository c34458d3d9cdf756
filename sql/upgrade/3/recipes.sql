-- Each model gets its kind and its recipe. Word lists were kept only as the vocabulary, and a
-- re-ranking as a table of factors, which reranked_model/reranking.sql reads.
alter table _distsim.builds add column kind varchar;

alter table _distsim.builds add column parameters map (varchar, varchar);

alter table _distsim.builds add column recipe varchar;

alter table _distsim.builds add column condition varchar;

alter table _distsim.builds add column left_out_digest varchar;

alter table _distsim.builds add column out_of_date boolean default false;

alter table _distsim.builds add column vectors varchar;

alter table _distsim.builds add column antonyms varchar[];

update _distsim.builds
set
    kind = if(preset = 'vectors', 'vectors', 'counts'),
    parameters = map(),
    antonyms = [],
    recipe = json_object(
        'kind', if(preset = 'vectors', 'vectors', 'counts'),
        'preset', preset,
        'source', source_filter,
        'pos', pos,
        'contexts',
        if(preset = 'vectors', null, json_object('name', contexts, 'sql', contexts_sql)),
        'weighting',
        if(preset = 'vectors', null, json_object('name', weighting, 'sql', weighting_sql)),
        'measure', json_object('name', measure, 'sql', measure_sql),
        'reranking',
        if(
            reranking is null, null,
            json_object('name', reranking, 'sql', $reranking_sql, 'is_frozen', true)
        ),
        'min_features', min_features,
        'attributes_per_word', attributes_per_word,
        'words_per_attribute', words_per_attribute,
        'min_score', min_score,
        'top', top
    );
