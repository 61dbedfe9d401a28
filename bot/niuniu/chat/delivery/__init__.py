"""Getting Screens to a platform within its budget."""
