"""Canvas, pages, keys and dialogs: the parts that screens are built from."""
