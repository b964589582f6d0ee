"""The pages that cover the game."""
