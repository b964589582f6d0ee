"""The map of the journey, its lessons, and the exercises made from slips."""
