"""Niu Niu."""
