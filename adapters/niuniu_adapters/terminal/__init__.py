"""A table in the terminal, through the same coordinator and views as the chats."""

from niuniu_adapters.terminal.programs import demo, play

__all__ = ["demo", "play"]
