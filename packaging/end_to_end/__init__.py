"""Checks that use the built program, its downloads and its installs as a player would."""
