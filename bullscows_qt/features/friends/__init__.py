"""Play with a friend on another computer, live or by message, and results to share."""
