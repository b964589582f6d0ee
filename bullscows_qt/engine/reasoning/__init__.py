"""This reasons from the scores as a person would, in small steps, and never lists codes."""
