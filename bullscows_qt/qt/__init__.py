"""The window shows the state of play, and passes on what the player does."""
