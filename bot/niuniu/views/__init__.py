"""State in, Screens out."""
