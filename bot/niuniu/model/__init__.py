"""The words that every layer shares: ids, requests, notes and screens."""
