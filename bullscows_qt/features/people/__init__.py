"""Several people can share this computer, each with their own games and settings."""
