"""Wallets, holds, the daily allowance and gifts. Pure."""
