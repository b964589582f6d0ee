"""Turns the player's intent into moves, and asks the engine on a worker."""
