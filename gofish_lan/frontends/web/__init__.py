"""This is the front end for browsers. The host lays out each screen, and scripts only show it.

A `Conversation` talks over the socket for one `Tab`. The tab lays out its navigator's screens with
the functions in `layouts`, which build the `Element`s of `tree.py`.
"""
