"""The toolkit has what layouts are built from: the canvas, pictures, inks and the painter."""
