"""Checks that use the built program, its downloads and its installs as a player would."""

# Nothing listens there. Without it, a program that a check starts would use the public relay.
DEAD_RELAY = {"BULLSCOWS_RELAY": "ws://127.0.0.1:9/v1"}
