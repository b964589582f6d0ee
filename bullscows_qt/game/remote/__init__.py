"""Play with a friend on another computer. docs/remote-protocol.md describes what is sent."""
