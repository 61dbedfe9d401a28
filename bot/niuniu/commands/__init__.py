"""The catalogue of commands, and the reading of what people type and press."""
