"""The player's statistics, past games and league, with the export and backups."""
