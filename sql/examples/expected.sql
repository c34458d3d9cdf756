-- How often the word had the attribute, or any.
select coalesce(sum(frequency), 0) as frequency from cells
where word = $word and ($attribute is null or attribute = $attribute)
