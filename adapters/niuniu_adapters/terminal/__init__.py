"""The terminal, on Rich."""
