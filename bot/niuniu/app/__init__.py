"""The whole bot, less its platforms: what an adapter talks to."""

from niuniu.app.facade import App

__all__ = ["App"]
