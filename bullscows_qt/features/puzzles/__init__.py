"""Puzzles suit the player's rating, and the player's own slips come back as exercises."""
