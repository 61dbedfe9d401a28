"""The rules of play. Pure: time and seeds come in as arguments."""
