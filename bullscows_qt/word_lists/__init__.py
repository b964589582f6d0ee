"""This holds the word lists that the rules use, with their letters, names and meanings."""
