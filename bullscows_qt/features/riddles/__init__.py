"""A player types in a riddle from a newspaper or a chat, and solves it or shares it."""
