"""The batch loop that does all writing, its clocks, and the command handlers."""
