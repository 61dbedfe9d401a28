"""The 180-player table."""
