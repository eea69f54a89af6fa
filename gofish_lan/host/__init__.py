"""Players, tables, clocks and tournaments.

Front ends reach all of it through a `Session`, and the console through `Controls`.
"""
