"""Training: a rating that puzzles follow, the player's own slips, and a tally of techniques."""
