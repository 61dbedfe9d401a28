"""The edges: the command line and the platforms."""
