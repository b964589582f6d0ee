"""Who plays whom, how a game ends and which game comes next. Only `Flow` has state that changes."""
