"""This helps a player to build a guess: first its symbols, and then their places."""
