"""The Textual app. A flow chooses a page, the page draws on a canvas, and one screen paints it."""
