"""Storage keeps what outlives the process, and decides nothing about play."""
