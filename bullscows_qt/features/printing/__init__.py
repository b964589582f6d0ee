"""Puzzles and score sheets can be printed, or saved as a PDF."""
