"""The browser table: a second subscriber to the feed, which holds no rule of the game."""

from niuniu_adapters.web.server import serving
from niuniu_adapters.web.site import Quotas, Site

__all__ = ["Quotas", "Site", "serving"]
