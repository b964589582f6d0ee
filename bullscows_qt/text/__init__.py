"""This package translates, and holds the sentences that many features share."""
