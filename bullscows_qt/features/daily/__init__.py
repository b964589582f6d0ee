"""Everyone gets the same codes each day, and a run of wins makes a streak."""
