"""Translation, and the sentences that many features share."""
