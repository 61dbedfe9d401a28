"""What the host must type to start this program, so that a hint can be pasted as it is."""

import json
import os
import shutil
import sys
from pathlib import Path


def program() -> str:
    script = Path(sys.argv[0])
    if script.stem not in ("niuniu", "niuniu-bot"):
        return "niuniu"
    # uvx puts the script on this process's PATH, but not on the shell's.
    if "UV" in os.environ and (source := _installed_from()):
        return f"uvx --from {source} niuniu-bot"
    if (found := shutil.which(script.stem)) and Path(found).parent == script.parent:
        return script.stem
    return f'"{script}"' if " " in str(script) else sys.argv[0]


def _installed_from() -> str | None:
    """The folder, wheel or repository, as the installer recorded it."""
    from importlib.metadata import distribution

    origin = json.loads(distribution("niuniu-bot").read_text("direct_url.json") or "{}")
    if vcs := origin.get("vcs_info"):
        revision = f"@{vcs['requested_revision']}" if "requested_revision" in vcs else ""
        return f"{vcs['vcs']}+{origin['url']}{revision}"
    url: str | None = origin.get("url")
    return url
