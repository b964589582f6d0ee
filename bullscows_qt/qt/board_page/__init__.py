"""These are the parts of the page on which a game is played."""
