-- The schemas in which this connection looks for a name without one.
select system.main.lower(unnest(system.main.current_schemas(true))) as name
