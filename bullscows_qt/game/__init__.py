"""Who plays whom, and how it ends. Every state here is immutable."""
