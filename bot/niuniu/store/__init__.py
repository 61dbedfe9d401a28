"""SQLite: the schema, the codec, one writer and its readers."""
