"""The coach explains: hints, steps of reasoning, guesses, reviews, solutions and exercises."""
