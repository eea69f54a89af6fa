"""Each screen says here what it shows and does.

The terminal and the browser only lay it out. Begin with `screen.py` and `navigator.py`.
"""
