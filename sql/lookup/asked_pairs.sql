-- One pair, for pair_scores.sql.
select
    $word as word,
    $other as other
