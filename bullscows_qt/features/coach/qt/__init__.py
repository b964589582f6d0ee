"""The pages and commands of this feature."""
