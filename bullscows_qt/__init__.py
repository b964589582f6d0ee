"""This is Bulls and Cows, the code-breaking game."""

__version__ = "2.0.0"

APP_ID = "org.bullscows.BullsAndCows"
APP_NAME = "Bulls and Cows"
