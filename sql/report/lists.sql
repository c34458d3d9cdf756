-- A page's lists, by place: the neighbours' places, their scores, and a letter for each one's kind.
select
    list(neighbour_place order by rank) as neighbours,
    list(printf('%.3g', score)::double order by rank) as scores,
    rtrim(string_agg(coalesce(kind[1], ' '), '' order by rank)) as kinds
from page_pairs
group by place
order by place
