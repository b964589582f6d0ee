"""This feature lets friends on other computers play, live or by message, and share results."""
