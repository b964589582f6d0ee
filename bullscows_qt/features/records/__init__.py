"""The record shows statistics, past games and the league, and exports and backs them up."""
