"""Keeps what outlives the process. It stores what it is given, and decides nothing about play."""
