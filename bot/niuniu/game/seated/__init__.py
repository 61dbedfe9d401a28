"""The modes played from seats."""
