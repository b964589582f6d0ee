"""This package says who plays whom, how a game ends and which game comes next."""
