"""These numbers bound a room. They stand apart so that the command line starts without the game."""

MOST_GUESTS = 100
MOST_ROUNDS = 40
USUAL_ROUNDS = 3
