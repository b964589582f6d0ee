"""Players can import, join and remove word lists of their own."""
