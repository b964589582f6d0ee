"""The widgets that draw a board and its pegs, for any page."""
