"""Shows state and passes on intent. No game logic lives here."""
