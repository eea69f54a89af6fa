"""The terminal's app shows the screens: a layout draws each on a canvas, and a painter sends it.

`docs/toolkit.md` introduces the parts, with an example.
"""
