"""A game between computers is worked out from logs. See docs/maintaining/remote-protocol.md."""
