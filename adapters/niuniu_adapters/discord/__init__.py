"""Discord, through discord.py: slash commands and buttons, with no privileged intent."""

from niuniu_adapters.discord.service import inspect, serve

__all__ = ["inspect", "serve"]
