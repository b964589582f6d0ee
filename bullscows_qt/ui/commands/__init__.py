"""The commands: `menus` declares every one, and the other modules carry them out."""
