"""Each guess is graded against the best one, and the grades give a game its stars."""
