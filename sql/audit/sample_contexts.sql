-- A few made-up counts, on which to try a scheme in a database that has no corpus yet.
select sample.* from (
    values
        ('cat', 'verb', 'verb purr', 4),
        ('cat', 'verb', 'verb eat', 3),
        ('cat', 'adjective', 'adjective black', 1),
        ('dog', 'verb', 'verb bark', 9),
        ('dog', 'verb', 'verb eat', 5),
        ('dog', 'adjective', 'adjective old', 2),
        ('car', 'verb', 'verb purr', 1),
        ('car', 'adjective', 'adjective black', 2),
        ('car', 'adjective', 'adjective old', 7)
) as sample (word, relation, attribute, frequency)
