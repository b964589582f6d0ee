"""Playing: moves, help, the computer's turns, grading and saving. Nothing here uses Qt."""
