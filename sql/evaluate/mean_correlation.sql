-- One figure for several sets of pairs. Their scales differ, so each is correlated by itself.
select
    sum(spearman * pairs) / sum(pairs) filter (where spearman is not null) as spearman,
    sum(pairs)::bigint as pairs,
    sum(pairs) / sum(all_pairs) as pair_coverage
from correlations
where model = $model
