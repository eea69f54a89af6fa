"""What each screen shows and does. The terminal and the browser only lay it out."""
