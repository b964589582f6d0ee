"""This serves a room to browsers. docs/maintaining/room-protocol.md describes what is sent."""
