"""The journey is a path of lessons. Each shows one idea, and then has the player use it."""
