"""One computer hosts a room, and its guests play from browsers on the same network."""
