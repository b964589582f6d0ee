"""Word lists: the shipped ones, their letters, and reading new ones from files."""
