"""These widgets draw a board and its pegs, for any page."""
