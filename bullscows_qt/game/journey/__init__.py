"""The journey: lessons that each show one idea, and then have the player use it."""
