"""A game between computers is worked out from two logs. See docs/maintaining/remote-protocol.md."""
