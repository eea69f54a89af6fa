"""Players, tables, clocks and tournaments. Front ends reach all of it through `api`."""
