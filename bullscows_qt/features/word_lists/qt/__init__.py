"""These are the dialogs in which a player manages word lists."""
