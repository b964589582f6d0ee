"""The game's things in words, and their translation."""
