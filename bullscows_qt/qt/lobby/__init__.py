"""The Play page asks who is playing, and each of its cards opens a lobby."""
