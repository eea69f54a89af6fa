"""The host owns the players, tables, events and clocks. Front ends reach it only through `api`."""
