"""The coach explains: hints, nudges, reviews, solutions and exercises."""
