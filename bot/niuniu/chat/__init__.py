"""The chat: a subscriber to the feed, which keeps messages current within a platform's limits."""
