"""Read the class lists and spreadsheets that teachers bring.

A file goes through three steps. `sheets` turns its bytes into rows of text, as the teacher sees
them. A reader, such as `class_list`, then proposes a `Reading`: which rows and columns hold what.
Last, `certainty` lists what that reading does not account for, as doubts. Nothing is stored while a
doubt is open. The teacher's answers are `FileChoices`, with which the file is read again.
"""
