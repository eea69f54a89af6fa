"""This package makes `shark`'s weights: `python -m tests.bots.training --save shark.npz`.

It learns by reinforcement, on full decks, against the other levels and itself. That takes most of
an hour. To play with the result, copy it over `gofish_lan/bots/shark.npz`.
"""
