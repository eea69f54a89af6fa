"""The page for browsers. The host lays out each screen, and the scripts only show it."""
